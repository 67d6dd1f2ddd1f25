// Runs in Node and in browsers alike.
import { catalog } from '../../src/scenarios/catalog.ts';
import { loadScenario } from '../../src/sim/listing.ts';
import { createRun } from '../../src/sim/run.ts';

/** The hash after a minute of each scenario, and after five seconds of each of its presets. */
export async function computeHashes() {
  const hashes = {};
  for (const scenario of await Promise.all(catalog.map(loadScenario))) {
    for (const preset of [undefined, ...Object.keys(scenario.presets ?? {})]) {
      const run = createRun(scenario, { seed: 7, preset });
      run.step(preset ? 300 : 3600);
      hashes[preset ? `${scenario.id} ${preset}` : scenario.id] = run.hash();
    }
  }
  return hashes;
}
