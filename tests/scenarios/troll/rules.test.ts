import { expect, test } from 'vitest';
import { touchesArea } from '../../../src/core/walls.ts';
import { troll } from '../../../src/scenarios/troll/index.ts';
import { createRun } from '../../../src/sim/run.ts';
import { faultsIn } from '../../support/runs.ts';

const [TOM, KNIGHT] = [0, 1];
const place = (run, id, x, z) => run.command({ type: 'place', id, x, z });
const stateAfter = (run, ticks) => (run.step(ticks), run.active(TOM)[0]);

/** Tom in the middle, and the knight standing this far east of him. */
function knightAt(distance, tuning = {}) {
  const run = createRun(troll, { tuning: { restTime: 30, ...tuning } });
  place(run, KNIGHT, distance, 0);
  return run;
}

test('Tom starts asleep and threatened, and runs at his first thought, after one second', () => {
  const run = createRun(troll);
  expect([stateAfter(run, 1), run.facts(TOM).threatened]).toEqual(['Sleep', 1]);
  expect([stateAfter(run, 58), stateAfter(run, 1)]).toEqual(['Sleep', 'RunAway']);
  expect([run.metrics().scares, run.events.map(({ type }) => type)]).toEqual([1, ['scare']]);
});

test('he changes state and acts in the same tick, away from the knight', () => {
  const run = knightAt(4);
  run.step(59);
  expect(run.yard.pose.x[TOM]).toBe(0);
  run.step();
  expect(run.yard.channels.speed[TOM]).toBeCloseTo(3.5);
  expect(run.yard.pose.x[TOM]).toBeLessThan(-2 / 60);
});

test.each([
  [4.99, 'RunAway'],
  [5, 'RunAway'],
  [5.01, 'Sleep'],
])('with the knight %f away, his thought ends in %s', (distance, state) => {
  expect(stateAfter(knightAt(distance), 60)).toBe(state);
});

test('once safe he runs on until his next thought, and then sleeps where he is', () => {
  const run = knightAt(4.9);
  expect([stateAfter(run, 119), run.facts(TOM).threatened, stateAfter(run, 1)]).toEqual(['RunAway', 0, 'Sleep']);
  const x = run.yard.pose.x[TOM];
  run.step(120);
  expect(run.yard.pose.x[TOM]).toBe(x);
});

test('a threat that comes and goes between two thoughts does not wake him', () => {
  const run = knightAt(2);
  run.step(50);
  place(run, KNIGHT, 10, 0);
  expect([stateAfter(run, 200), run.metrics().scares]).toEqual(['Sleep', 0]);
});

test.each([
  [10, 'RunAway'],
  [3, 'Sleep'],
])('flipping the threat by hand with the knight %f away gives %s', (distance, state) => {
  const run = knightAt(distance);
  run.command({ type: 'control', name: 'flip', value: 1 });
  expect(stateAfter(run, 60)).toBe(state);
});

test('a dragged knight stands where he is put, outside the rocks, and rests afresh', () => {
  const run = createRun(troll);
  run.step(300);
  expect(run.active(KNIGHT)).toEqual(['Wander']);
  place(run, KNIGHT, 5.5, 2.7);
  const { pose, layout } = run.yard;
  const spot = [pose.x[KNIGHT], pose.z[KNIGHT]];
  expect(touchesArea(layout.walls[1], spot[0], spot[1], 0.39)).toBe(false);
  run.step(239);
  expect([run.active(KNIGHT), pose.x[KNIGHT], pose.z[KNIGHT]]).toEqual([['Stand'], ...spot]);
});

test('he gets out of every corner, wherever the knight stands', () => {
  for (const [east, south] of [
    [1, 1],
    [1, -1],
    [-1, 1],
    [-1, -1],
  ]) {
    for (const [dx, dz] of [
      [1.5, 1.5],
      [2, 0],
      [0, 2],
      [3, 3],
      [1, 3],
      [3, 1],
      [1, 1],
    ]) {
      const run = knightAt(0);
      place(run, TOM, 12 * east, 9 * south);
      place(run, KNIGHT, (11.1 - dx) * east, (7.6 - dz) * south);
      run.step(360);
      expect([run.active(TOM)[0], run.facts(TOM).threatened], `${[east, south, dx, dz]}`).toEqual(['Sleep', 0]);
    }
  }
});

const [SEEDS, SECONDS] = process.env.SOAK === 'full' ? [20, 600] : [3, 180];

test(`in ${SEEDS} runs of ${SECONDS} s every state is entered, and nobody is stuck or in a rock`, () => {
  const scares: number[] = [];
  for (let seed = 1; seed <= SEEDS; seed++) {
    const run = createRun(troll, { seed });
    const { pose, channels, layout } = run.yard;
    const since = [TOM, KNIGHT].map(() => ({ tick: 0, x: 0, z: 0 }));
    const faults: string[] = [];
    while (run.tick < SECONDS * 60) {
      run.step(5);
      since.forEach((last, id) => {
        const [x, z] = [pose.x[id], pose.z[id]];
        if (!channels.speed[id] || Math.hypot(x - last.x, z - last.z) > 1) since[id] = { tick: run.tick, x, z };
        else if (run.tick - last.tick > 180) faults.push(`${id} is stuck at tick ${run.tick}`);
        if (layout.walls.some((wall) => touchesArea(wall, x, z, 0.8 * run.world.physics.radius[id])))
          faults.push(`${id} is in a rock at tick ${run.tick}`);
      });
    }
    expect([...faults, ...faultsIn(run)].slice(0, 3), `seed ${seed}`).toEqual([]);
    expect(Object.values(run.stateTicks()).flatMap(Object.values)).not.toContain(0);
    scares.push(run.metrics().scares);
  }
  if (process.env.SOAK) console.log({ scares });
  expect(Math.min(...scares), `${scares}`).toBeGreaterThan(SECONDS / 60);
}, 120_000);
