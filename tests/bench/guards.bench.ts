// What a tick of the guards costs, and how that grows with their number. The town grows with them.
import { TICKS_PER_SECOND } from '../../src/core/ticks.ts';
import { guards } from '../../src/scenarios/guards/index.ts';
import { createRun } from '../../src/sim/run.ts';
import { figure, printTable, race, time } from './timing.ts';

const COUNTS = [50, 100, 200, 400];
/** By then the thieves have got inside, and the alarms have begun. */
const WARM_UP = 1200;
const TICKS = 600;

const runs = [];
const starts = COUNTS.map((guardCount) => time(() => runs.push(createRun(guards, { tuning: { guardCount } }))));
for (const run of runs) run.step(WARM_UP);
const ticks = race(runs.map((run) => () => run.step(TICKS))).map((milliseconds) => milliseconds / TICKS);

printTable(
  ['guards', 'alerts', 'ms to start', 'ms a tick', 'µs a guard', '× real time'],
  COUNTS.map((count, index) => [
    count,
    runs[index].metrics().alerts,
    figure(starts[index]),
    figure(ticks[index]),
    figure((1000 * ticks[index]) / count),
    figure(1000 / TICKS_PER_SECOND / ticks[index]),
  ]),
);
