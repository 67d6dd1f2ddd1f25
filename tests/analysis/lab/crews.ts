import { play } from '../../../src/analysis/lab/trial.ts';
import { Random } from '../../../src/core/random.ts';

/** Plays in this thread. With more than one hand, answers come back in a jumbled order. */
export function localCrew(scenario, size = 1) {
  const random = new Random(size);
  return {
    size,
    async play(job) {
      for (let turns = random.below(5 * size); turns > 0; turns--) await undefined;
      return play(scenario, job);
    },
    dismiss() {},
  };
}

export async function conducted(work, size) {
  await work.conduct(localCrew(work.gauges.scenario, size));
  return work;
}
