import { execFileSync } from 'node:child_process';
import { tanks } from '../../src/scenarios/tanks/index.ts';
import { createRun } from '../../src/sim/run.ts';
import { rapier, stockCannon } from './peer-physics.ts';
import { createPeerWar } from './peer-war.ts';
import { figure, printTable, race } from './timing.ts';

/** In metres. */
const CELL_SIZES = [45, 60, 80, 110, 140, 200];
/** Long enough for the first deaths and returns, so that what is timed is the steady battle. */
const WARM_UP = 600;
const NO_PHYSICS = { step() {}, add: () => ({ drive() {}, read() {}, moveTo() {} }) };

const ourWar = (tankCount) => createRun(tanks, { seed: 1, preset: 'war', tuning: { tankCount } });

function bestCellSize(tuning) {
  const ticks = Math.ceil(10_000 / tuning.tankCount);
  const wars = CELL_SIZES.map((size) => createPeerWar(tuning, NO_PHYSICS, size));
  const times = race(wars.map((war) => () => war.step(ticks)));
  return CELL_SIZES[times.indexOf(Math.min(...times))];
}

/** The memory of a process that has run our war alone, TypeScript loader included, in MB. */
function megabytes(tankCount) {
  const script = `
    const [{ tanks }, { createRun }] = await Promise.all([import('./src/scenarios/tanks/index.ts'), import('./src/sim/run.ts')]);
    createRun(tanks, { preset: 'war', tuning: { tankCount: ${tankCount} } }).step(${WARM_UP});
    process.stdout.write(String(process.memoryUsage.rss() / 1e6));`;
  return Math.round(
    Number(execFileSync(process.execPath, ['--import', 'tsx', '--input-type=module', '--eval', script])),
  );
}

const rows = [10, 100, 1000, 5000].map((tankCount) => {
  const ours = ourWar(tankCount);
  const cellSize = bestCellSize(ours.tuning);
  const wars = [ours, ...[rapier, stockCannon].map((engine) => createPeerWar(ours.tuning, engine(), cellSize))];
  // Stock cannon-es would need minutes to warm up at 5,000, and its cost hardly depends on the state of the battle.
  wars.forEach((war, index) => war.step(index === 2 && tankCount > 1000 ? 0 : Math.max(WARM_UP, 100_000 / tankCount)));
  const ticks = Math.max(20, 100_000 / tankCount);
  const [own, ...peers] = race(
    wars.map((war) => () => war.step(ticks)),
    7,
  ).map((total) => total / ticks);
  const hits = wars.map((war) => war.metrics().hits).join(' / ');
  return [tankCount, ...[own, ...peers, Math.min(...peers) / own].map(figure), cellSize, hits, megabytes(tankCount)];
});
console.log(
  'Milliseconds a tick. Like numbers of hits show the same battle; at 5,000, cannon-es plays only its start.',
);
printTable(
  ['tanks', 'ours', 'Yuka + Rapier', 'Yuka + cannon-es', '× faster peer', "Yuka's cell, m", 'hits', 'our MB'],
  rows,
);

const sizes = [2000, 20_000];
const wars = sizes.map(ourWar);
for (const war of wars) war.step(WARM_UP);
const costs = race(wars.map((war, index) => () => war.step(600_000 / sizes[index]))).map(
  (total) => (total * 1e6) / 600_000,
);
console.log();
printTable(
  ['tanks', 'ns a tank-tick', '× the first', 'our MB'],
  sizes.map((size, index) => [size, figure(costs[index]), figure(costs[index] / costs[0]), megabytes(size)]),
);
