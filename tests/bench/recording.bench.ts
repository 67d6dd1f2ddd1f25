import { catalog } from '../../src/scenarios/catalog.ts';
import { Timeline } from '../../src/sim/history/timeline.ts';
import { loadScenario } from '../../src/sim/listing.ts';
import { createRun } from '../../src/sim/run.ts';
import { Random } from '../../src/core/random.ts';
import { figure, median, printTable, time } from './timing.ts';

const TEN_MINUTES = 36_000;
/** In ticks: a multiple of every spacing of snapshots. */
const STRETCH = 960;
const PAIRS = 5;
const FRAME_MILLISECONDS = 1000 / 60;

/** A game of basketball is over within minutes, so here its rules are stretched to last for the hour. */
function stretched(scenario) {
  if (scenario.id !== 'basketball') return scenario;
  const { tuning } = scenario.setting;
  const unreachable = (name) => [name, { ...tuning[name], default: 1e4, max: 1e4 }];
  return {
    ...scenario,
    setting: {
      ...scenario.setting,
      tuning: { ...tuning, ...Object.fromEntries(['gameMinutes', 'winningScore'].map(unreachable)) },
    },
  };
}

const scenarios = (await Promise.all(catalog.map(loadScenario))).map(stretched);

function measure(scenario, setup, ticks) {
  new Timeline(createRun(scenario, { ...setup, seed: 99 })).run.step(ticks / 4);
  // Two runs of one game can differ by a few per cent for no reason, so there are several pairs.
  const stretches = [];
  let timeline;
  for (let pair = 0; pair < PAIRS; pair++) {
    timeline = new Timeline(createRun(scenario, setup));
    const runs = [createRun(scenario, setup), timeline.run];
    // Stretch by stretch and in turn, so that both do the same work under the same conditions.
    while (timeline.run.tick < ticks) stretches.push(runs.map((run) => time(() => run.step(STRETCH))));
  }
  const tick = stretches.reduce((sum, [bare]) => sum + bare, 0) / (stretches.length * STRETCH);
  const added = median(stretches.map(([bare, recorded]) => recorded / bare - 1));
  const random = new Random(1);
  const seeks = Array.from({ length: ticks === TEN_MINUTES ? 200 : 10 }, () =>
    time(() => timeline.seek(random.below(ticks))),
  );
  return [tick * 1000, 100 * added, median(seeks), Math.max(...seeks), 120 * tick + FRAME_MILLISECONDS].map(figure);
}

const tanks = scenarios.find(({ id }) => id === 'tanks');
printTable(
  ['ten minutes of', 'µs a tick', 'recording adds, %', 'median seek, ms', 'worst seek, ms', '2 s + a frame, ms'],
  [
    ...scenarios.map((scenario) => [scenario.id, ...measure(scenario, {}, TEN_MINUTES)]),
    ['(90 s of) the 1,000-tank war', ...measure(tanks, { preset: 'war' }, 5400)],
  ],
);

function megabytesHeld(scenario, setup, ticks) {
  const used = () => (
    globalThis.gc(),
    globalThis.gc(),
    process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers
  );
  const run = createRun(scenario, setup);
  const before = used();
  const timeline = new Timeline(run);
  run.step(ticks);
  const held = (used() - before) / 1e6;
  return [timeline.journal.entries.length, figure(held)];
}

console.log();
printTable(
  ['recording', 'transitions kept', 'MB held'],
  [
    [
      'an hour of basketball',
      ...megabytesHeld(
        scenarios.find(({ id }) => id === 'basketball'),
        {},
        6 * TEN_MINUTES,
      ),
    ],
    [
      'five minutes of the 5,000-tank war',
      ...megabytesHeld(tanks, { preset: 'war', tuning: { tankCount: 5000 } }, TEN_MINUTES / 2),
    ],
  ],
);
