import { expect, test } from 'vitest';
import { tanks } from '../../src/scenarios/index.ts';
import { withRatios, zeroCounts } from '../../src/sim/metrics.ts';
import { createRun } from '../../src/sim/run.ts';

const table = {
  wins: { help: '' },
  losses: { help: '' },
  winRate: { help: '', ratio: { of: 'wins', per: ['wins', 'losses'] } },
};

test('a ratio divides one sum of counts by another', () => {
  expect(withRatios({ wins: 1, losses: 3 }, table)).toEqual({ wins: 1, losses: 3, winRate: 0.25 });
});

test('a ratio with nothing to divide by is left out', () => {
  expect(withRatios(zeroCounts(table), table)).toEqual({ wins: 0, losses: 0 });
});

test('a ratio of a count that does not exist is refused', () => {
  expect(() => zeroCounts({ ...table, odds: { help: '', ratio: { of: 'wins', per: 'loses' } } })).toThrow(
    'The ratio odds: unknown count "loses". Did you mean "losses"?',
  );
});

test('a run reports its ratios beside its counts', () => {
  const run = createRun(tanks);
  run.step(900);
  const { hits, shots, accuracy } = run.metrics();
  expect(hits).toBeGreaterThan(0);
  expect(accuracy).toBe(hits / shots);
});
