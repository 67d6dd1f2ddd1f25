import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COMPARISONS } from '../../../src/ai/vocabulary.ts';
import { rig } from './rig.ts';

const IS = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
};

function holds(guard, values) {
  if (guard.all) return guard.all.every((part) => holds(part, values));
  if (guard.any) return guard.any.some((part) => holds(part, values));
  if (guard.not) return !holds(guard.not, values);
  const [name, comparison, amount] = guard;
  return IS[comparison](values[name], values[amount] ?? amount);
}

// A thousand million million absorbs the gap that a quiet band keeps from a threshold.
const EDGES = [-1e15, -1, 0, 1, 1e15];
const near = EDGES.flatMap((edge) => [edge, edge - 1e-12, edge + 1e-12, edge + 0.5]);
const fact = fc.constantFrom(...near, Infinity, -Infinity, NaN);
const comparison = fc.constantFrom(...COMPARISONS);
const { guard } = fc.letrec((tie) => ({
  guard: fc.oneof(
    { maxDepth: 3 },
    { weight: 4, arbitrary: fc.tuple(fc.constantFrom('x', 'y'), comparison, fc.constantFrom(...EDGES, 'range')) },
    fc.tuple(fc.constant('timeInState'), comparison, fc.constantFrom(0, 0.05)),
    fc.record({ not: tie('guard') }),
    fc.record({ all: fc.array(tie('guard'), { minLength: 1, maxLength: 3 }) }),
    fc.record({ any: fc.array(tie('guard'), { minLength: 1, maxLength: 3 }) }),
  ),
}));

test('on each tick the first exit whose guard holds in plain JavaScript is taken, whatever the facts and tuning', () => {
  const moment = fc.record({ x: fact, y: fact, range: fc.constantFrom(-1, 0, 1) });
  const guards = fc.array(guard, { minLength: 1, maxLength: 4 });
  const property = fc.property(guards, fc.array(moment, { minLength: 12, maxLength: 12 }), (whens, moments) => {
    const m = rig({
      facts: { x: { help: '' }, y: { help: '' } },
      tuning: { range: { default: 0, min: -1, max: 1, step: 1, help: '' } },
      initial: 'A',
      states: { A: { exits: whens.map((when, index) => ({ when, do: { log: index } })) } },
    });
    moments.forEach(({ range, ...facts }, before) => {
      m.agents.retune({ range });
      m.tick(facts);
      const first = whens.findIndex((when) => holds(when, { ...facts, range, timeInState: (before + 1) / 60 }));
      expect(m.heard()).toEqual(first < 0 ? [] : [first]);
    });
  });
  fc.assert(property, { seed: 1, numRuns: 600 });
});

test('a fact that is NaN is neither less nor more than anything', () => {
  const taken = COMPARISONS.filter((sign) => {
    const m = rig({ initial: 'A', states: { A: { exits: [{ when: ['x', sign, 1], to: 'B' }] }, B: {} } });
    m.tick({ x: NaN });
    return m.active() === 'B';
  });
  expect(taken).toEqual(['!=']);
});
