import { InputError, quote } from '../../core/input-error.ts';
import type { Agents } from './agents.ts';
import { placeOf } from './tree.ts';

const TRACED_STEPS = 50;

/** Follows an endless loop a little further, so that the error can name its states. */
export function loopTracer(agents: Agents): Agents['onOverrun'] {
  const paths = new Set<string>();
  return (steps) => {
    if (steps === 1) paths.clear();
    for (const path of agents.active(agents.cursor.id)) paths.add(quote(path));
    if (steps <= TRACED_STEPS) return;
    throw new InputError(
      `${placeOf(agents.tree)}: an endless loop of transitions through ${[...paths].join(', ')}. ` +
        'Give one of them a guard, a delay or an event to wait for.',
    );
  };
}
