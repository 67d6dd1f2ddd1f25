import { checkChart, createRun } from 'stateyard';
import { expect, test } from 'vitest';
import { scenario, watchman } from './scenario.ts';

test('the watchman goes after a stranger at exactly his sight range', () => {
  const run = createRun(scenario, { tuning: { sightRange: 5 } });
  const [him, stranger] = run.yard.all('watchman', 'stranger');

  run.command({ type: 'place', id: stranger, x: 5.1, z: 0 });
  run.step();
  expect(run.active(him)).toEqual(['Watching']);

  run.command({ type: 'place', id: stranger, x: 5, z: 0 });
  run.step();
  expect(run.active(him)).toEqual(['Chasing']);
});

test('his machine has no dead end, no exit that is never taken, and no flapping', () => {
  expect(checkChart(watchman.chart)).toEqual([]);
});
