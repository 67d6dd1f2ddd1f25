import type { Work } from '../../core/slices.ts';

/** In milliseconds: short enough to leave room for a frame. */
const SLICE = 8;

/** Goes on with `work` for about this many milliseconds. Its last step says whether it is done, or how far it is. */
export function workFor<Result>(work: Work<Result>, milliseconds: number): IteratorResult<number, Result> {
  const deadline = performance.now() + milliseconds;
  for (;;) {
    const step = work.next();
    if (step.done || performance.now() > deadline) return step;
  }
}

/** Does `work` a slice at a time, between frames. Gives undefined if `carryOn`, which is told the progress, says to stop. */
export async function inSlices<Result>(
  work: Work<Result>,
  carryOn: (progress: number) => boolean,
  slice = SLICE,
): Promise<Result | undefined> {
  for (;;) {
    const step = workFor(work, slice);
    if (step.done) return step.value;
    await new Promise((resume) => setTimeout(resume));
    if (!carryOn(step.value)) return void work.return(undefined as Result);
  }
}
