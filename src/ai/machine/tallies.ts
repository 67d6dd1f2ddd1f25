import type { Agents } from './agents.ts';
import type { StateCall } from './program.ts';

/** How often each state was entered and each exit taken, by their indexes in the tree. */
export type Tallies = readonly [entered: Float64Array, taken: Float64Array];

/** Counts by an extra action in each state and exit, so that a game's own bundle need not carry the counting. */
export function talliesFor({ tree, program }: Agents): Tallies {
  const counted = (callLists: StateCall[][]): Float64Array => {
    const counts = new Float64Array(callLists.length);
    const run = (_: unknown, __: unknown, index: unknown): number => counts[index as number]++;
    callLists.forEach((calls, argument) => calls.unshift({ run, argument, owner: tree.states[0] }));
    return counts;
  };
  return [counted(program.enter), counted(program.effects)];
}
