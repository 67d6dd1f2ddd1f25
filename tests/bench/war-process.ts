// One side's war in a process of its own: told a number of ticks, it plays them and answers with what they cost.
import { tanks } from '../../src/scenarios/tanks/index.ts';
import { createRun } from '../../src/sim/run.ts';
import { startingTuning } from '../../src/sim/setup.ts';

const NO_PHYSICS = { step() {}, add: () => ({ drive() {}, read() {}, moveTo() {} }) };

const { side, tankCount, cellSize, seed } = JSON.parse(process.argv[2]);
const setup = { seed, preset: 'war', tuning: { tankCount } };

async function peerWar() {
  const [{ createPeerWar }, engines] = await Promise.all([import('./peer-war.ts'), import('./peer-physics.ts')]);
  return createPeerWar(startingTuning(tanks, setup), engines[side]?.() ?? NO_PHYSICS, cellSize);
}

const war = side === 'ours' ? createRun(tanks, setup) : await peerWar();
process.on('message', (ticks) => {
  const [start, hits] = [performance.now(), war.metrics().hits];
  war.step(ticks);
  const milliseconds = (performance.now() - start) / ticks;
  process.send({ milliseconds, hits: war.metrics().hits - hits, megabytes: process.memoryUsage.rss() / 1e6 });
});
process.send('ready');
