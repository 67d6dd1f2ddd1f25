import { lookUp } from '../../core/input-error.ts';
import { loadScenario, type Listing } from '../../sim/listing.ts';
import { play, type Job, type Outcome } from './trial.ts';

export interface WorkOrder extends Job {
  ticket: number;
  scenario: string;
}

/** `trouble` says why the scenario could not be loaded. */
export type WorkReport = { ticket: number; outcome: Outcome } | { trouble: string };

/** Call it in a web worker, with the list that `mountSandbox` was given, to have it play the lab's runs. */
export function serveLab(listings: readonly Listing[]): void {
  const byId = Object.fromEntries(listings.map((listing) => [listing.id, listing]));
  const report = (message: WorkReport): void => postMessage(message);
  addEventListener('message', async ({ data: { ticket, scenario, ...job } }: MessageEvent<WorkOrder>) => {
    try {
      report({ ticket, outcome: play(await loadScenario(lookUp('scenario', scenario, byId)), job) });
    } catch (error) {
      report({ trouble: (error as Error).message });
    }
  });
}
