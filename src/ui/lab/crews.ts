import type { WorkOrder, WorkReport } from '../../analysis/lab/serve-lab.ts';
import { playInStrides, type Crew, type Job, type Outcome } from '../../analysis/lab/trial.ts';
import type { Scenario } from '../../sim/scenario.ts';

/** Milliseconds for which the lab may hold the page's own thread. */
const SLICE = 8;

interface Pending {
  resolve(outcome: Outcome): void;
  reject(error: Error): void;
}

/** Web workers, each of which has called `serveLab`. */
export function workerCrew(scenario: string, createWorker: () => Worker, size: number): Crew {
  const hands = Array.from({ length: size }, () => ({ worker: createWorker(), jobs: new Map<number, Pending>() }));
  let tickets = 0;
  for (const { worker, jobs } of hands) {
    const fail = (cause: string): void =>
      jobs.forEach(({ reject }) => reject(new Error(`The lab's worker cannot go on. ${cause}`)));
    worker.addEventListener('error', ({ message }) => fail(message ?? 'Its script could not be loaded.'));
    worker.addEventListener('message', ({ data }: MessageEvent<WorkReport>) => {
      if ('trouble' in data) return fail(data.trouble);
      jobs.get(data.ticket)?.resolve(data.outcome);
      jobs.delete(data.ticket);
    });
  }
  return {
    size,
    play: (job) =>
      new Promise((resolve, reject) => {
        const { worker, jobs } = hands.reduce((idlest, hand) => (hand.jobs.size < idlest.jobs.size ? hand : idlest));
        jobs.set(++tickets, { resolve, reject });
        worker.postMessage({ ...job, scenario, ticket: tickets } satisfies WorkOrder);
      }),
    dismiss: () => hands.forEach(({ worker }) => worker.terminate()),
  };
}

/** For a page that was given no worker: one run at a time, in slices between frames. */
export function pageCrew(scenario: Scenario): Crew {
  let isDismissed = false;
  let latest: Promise<Outcome> | undefined;
  let sliceEnds = 0;
  const playInSlices = async (job: Job): Promise<Outcome> => {
    for (const strides = playInStrides(scenario, job); !isDismissed;) {
      if (performance.now() > sliceEnds) {
        await new Promise((resume) => setTimeout(resume));
        sliceEnds = performance.now() + SLICE;
      }
      const { done, value } = strides.next();
      if (done) return value;
    }
    return { error: 'Cancelled.' };
  };
  return {
    size: 1,
    play: (job) => (latest = Promise.resolve(latest).then(() => playInSlices(job))),
    dismiss: () => void (isDismissed = true),
  };
}
