// What each of the lab's threads runs. It is an entry of its own in the build.
import { play, type Job, type Outcome } from '../analysis/lab/trial.ts';
import type { Scenario } from '../sim/scenario.ts';
import { findScenario } from './find-scenario.ts';

let scenario: Scenario | undefined;

export default async function playJob({ name, job }: { name: string; job: Job }): Promise<Outcome> {
  return play((scenario ??= await findScenario(name)), job);
}
