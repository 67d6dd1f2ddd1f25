import { InputError } from '../../core/input-error.ts';
import { parseNumber } from '../../core/typed-number.ts';
import { isShare, type Measure } from './gauges.ts';
import type { Estimate } from './statistics.ts';

/** A result this near its target, as a share of it, meets it. */
export const TOLERANCE = 0.1;

export interface Target {
  measure: Measure;
  value: number;
}

/**
 * `close` is outside the tolerance, but by less than the noise. `missed` is clearly outside, and a longer search may
 * do better; `out-of-reach` is clearly outside, as is everything else that the sliders seem able to do.
 */
export type TargetVerdict = 'met' | 'close' | 'missed' | 'out-of-reach';

/** A share may be written as 30% or as 0.3. */
export function readTarget(measure: Measure, text: string): Target {
  const { name } = measure;
  const [, number, percent] = /^(.*?)(%?)\s*$/s.exec(text.normalize('NFKC'))!;
  if (percent && measure.kind === 'count') throw new InputError(`${name} is a count, so its target takes no %.`);
  const value = parseNumber(number, `The target for ${name}`) / (percent ? 100 : 1);
  if (!isShare(measure) || (value >= 0 && value <= 1)) return { measure, value };
  const remedy = !percent && value > 1 && value <= 100 ? ` Did you mean ${value}%?` : '';
  throw new InputError(`${name} is a share, so its target is from 0% to 100%, or from 0 to 1.${remedy}`);
}

/** What a miss is measured against. Nothing is within a tenth of zero, so there it is one, or ten points of a share. */
export function scaleOf({ measure, value }: Target): number {
  return Math.abs(value) || (isShare(measure) ? 0.1 : 1);
}

export function missOf(target: Target, value: number): number {
  return (value - target.value) / scaleOf(target);
}

export function judge(target: Target, { value, low, high }: Estimate, seemsReachable: boolean): TargetVerdict {
  const slack = TOLERANCE * scaleOf(target);
  if (Math.abs(value - target.value) <= slack) return 'met';
  // With no interval to go by, nothing is clear.
  const isClear = low > target.value + slack || high < target.value - slack;
  if (!isClear && !Number.isNaN(value)) return 'close';
  return seemsReachable ? 'missed' : 'out-of-reach';
}
