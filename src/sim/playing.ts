import type { Work } from '../core/slices.ts';
import type { Run } from './run.ts';

/** Plays a run on to `tick`, or until it is finished. */
export function* playing(run: Run, tick: number): Work<void> {
  const from = run.tick;
  while (run.tick < tick && !run.finished) {
    run.step();
    yield (run.tick - from) / (tick - from);
  }
}
