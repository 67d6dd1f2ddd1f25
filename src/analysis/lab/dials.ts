import { InputError, lookUp } from '../../core/input-error.ts';
import { clamp } from '../../core/plane.ts';
import { checkTuning, type TuningTable, type TuningValues } from '../../core/tuning.ts';
import { checkDistinct, tidy } from './sweep.ts';

export const MAX_FREE = 6;

/** A slider that a search may move: over its whole range, unless given ends. */
export interface Free {
  name: string;
  from?: number;
  to?: number;
}

interface Dial extends Required<Free> {
  /** Values are multiples of this. */
  grain: number;
  /** Its range spans orders of magnitude, so a step counts for more at the low end. */
  isWide: boolean;
}

/** The free sliders, as the axes of a unit cube. */
export class Dials {
  private readonly dials: Dial[];

  constructor(table: TuningTable, free: readonly Free[]) {
    if (!free.length || free.length > MAX_FREE)
      throw new InputError(`Free from 1 to ${MAX_FREE} tuning values, not ${free.length}.`);
    checkDistinct(
      free.map(({ name }) => name),
      'freed',
    );
    this.dials = free.map(({ name, ...ends }) => {
      const { min, max, step, whole } = lookUp('tuning value', name, table);
      const { from = min, to = max } = ends;
      for (const end of [from, to]) checkTuning(table, name, end);
      if (from >= to)
        throw new InputError(`${name} from ${from} to ${to} leaves nothing to search. Put the lower end first.`);
      return { name, from, to, grain: whole ? 1 : step / 10, isWide: from > 0 && to >= 10 * from };
    });
  }

  spotOf(values: TuningValues): number[] {
    return this.dials.map((dial) => {
      const [low, high, value] = [dial.from, dial.to, values[dial.name]].map((one) => squeeze(dial, one));
      return clamp((value - low) / (high - low), 0, 1);
    });
  }

  /** A spot outside the cube gives the values at its edge. */
  valuesAt(spot: readonly number[]): TuningValues {
    const values = this.dials.map((dial, axis) => {
      const [low, high] = [squeeze(dial, dial.from), squeeze(dial, dial.to)];
      const root = low + (high - low) * clamp(spot[axis], 0, 1);
      const value = dial.isWide ? root * root * root * root : root;
      return [dial.name, clamp(tidy(Math.round(value / dial.grain) * dial.grain), dial.from, dial.to)];
    });
    return Object.fromEntries(values);
  }
}

/** The fourth root stands in for a logarithm. */
function squeeze({ isWide, from }: Dial, value: number): number {
  return isWide ? Math.sqrt(Math.sqrt(Math.max(from, value))) : value;
}
