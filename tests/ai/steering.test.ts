import { expect, test } from 'vitest';
import { Steering } from '../../src/ai/steering.ts';
import { Grid } from '../../src/core/grid.ts';
import { Random } from '../../src/core/random.ts';
import { box, createStore, gapToWalls } from '../support/store.ts';

const bounds = box(-10, -10, 10, 10);

/** Moves agents from these spots by what `steer` wants for each, and returns every one's track. */
function tracks(spots, ticks, steer) {
  const { pose, add } = createStore();
  const ids = spots.map((spot) => add(...spot));
  const steering = new Steering(pose);
  const crowd = new Grid(bounds, 1);
  const all = ids.map(() => []);
  for (let tick = 0; tick < ticks; tick++) {
    crowd.fill(ids, pose.x, pose.z);
    const wanted = ids.map((id) => ({ ...steer(steering.begin(id), { id, tick, crowd }).face(9) }));
    wanted.forEach(({ x, z }, id) =>
      all[id].push({ x: (pose.x[id] += x / 60), z: (pose.z[id] += z / 60), speed: Math.hypot(x, z) }),
    );
  }
  return all;
}
const track = (spot, ticks, steer) => tracks([spot], ticks, steer)[0];

test.each([0.5, 7, 500])('seek at speed %s stops on the spot and never passes it', (speed) => {
  const steps = track([0, 0], 300, (steering) => steering.seek(2, 0, speed));
  expect(Math.max(...steps.map(({ x }) => x))).toBeCloseTo(2, 12);
  expect(steps.at(-1).speed).toBeCloseTo(0, 9);
});

test('arrive brakes, and gets to where it is to stop', () => {
  const steps = track([0, 0], 200, (steering) => steering.arrive(5, 0, 3, 2, 1));
  const speeds = steps.map(({ speed }) => speed);
  expect(speeds[0]).toBe(3);
  expect(speeds).toEqual(speeds.toSorted((a, b) => b - a));
  expect(steps.find(({ x }) => x > 3.9).speed).toBeLessThan(1);
  expect(steps.at(-1).x).toBeCloseTo(4, 12);
});

test('flee goes straight away, and straight ahead from right on top of the threat', () => {
  expect(track([3, 4], 60, (steering) => steering.flee(0, 0, 5)).at(-1).x).toBeCloseTo(6);
  expect(track([0, 0, 0, 1], 60, (steering) => steering.flee(0, 0, 5)).at(-1).z).toBeCloseTo(5);
});

test('pursue catches a crossing quarry sooner than seek does', () => {
  const quarry = (tick) => tick / 30;
  const ticksTo = (steer) =>
    track([0, 0], 600, steer).findIndex(({ x, z }, tick) => Math.hypot(x - 5, z - quarry(tick)) < 0.3);
  const pursuing = ticksTo((steering, { tick }) => steering.pursue(5, quarry(tick), 0, 2, 3));
  expect(pursuing).toBeGreaterThan(0);
  expect(pursuing).toBeLessThan(0.9 * ticksTo((steering, { tick }) => steering.seek(5, quarry(tick), 3)));
});

test('a pursuer does not turn his back on a fast quarry that runs at him', () => {
  expect(track([0, 0], 1, (steering) => steering.pursue(1, 0, -9, 0, 2))[0].x).toBeGreaterThan(0);
});

test('a wanderer who avoids walls roams the whole ground at his pace, and touches none', () => {
  const walls = [box(-3, -3, 3, -2), box(2, -3, 3, 5)];
  const [bends, random] = [new Float64Array(1), new Random(1)];
  const steps = track([0, 0], 20_000, (steering) => steering.wander(bends, random, 3).avoid(walls, bounds, 0.5, 1));
  expect(steps.every(({ speed }) => Math.abs(speed - 3) < 1e-6)).toBe(true);
  expect(Math.min(...steps.map(({ x, z }) => gapToWalls(walls, x, z)))).toBeGreaterThan(0.35);
  expect(Math.max(...steps.map(({ x, z }) => Math.max(Math.abs(x), Math.abs(z))))).toBeLessThan(9.6);
  expect(new Set(steps.map(({ x, z }) => `${x > 0} ${z > 0}`)).size).toBe(4);
});

test('one who flees into a corner runs on along the edge', () => {
  const steps = track([8, 8], 120, (steering) => steering.flee(5, 5, 3).avoid([], bounds, 0.5, 1));
  expect(Math.max(...steps.map(({ x, z }) => Math.hypot(x - 9, z - 9)))).toBeGreaterThan(3);
});

test('two on one spot part', () => {
  const [a, b] = tracks(
    [
      [0, 0],
      [0, 0],
    ],
    120,
    (steering, { crowd }) => steering.separate(crowd, 1, 2),
  );
  expect(Math.abs(a.at(-1).x - b.at(-1).x)).toBeGreaterThan(0.95);
});

test('two who meet exactly head-on both go right, and pass', () => {
  const walk = (steering, { id, crowd }) => steering.seek(id ? -4 : 4, 0, 1.5).weave(crowd, 1.5);
  const [east, west] = tracks(
    [
      [-4, 0],
      [4, 0],
    ],
    480,
    walk,
  );
  const level = east.findIndex(({ x }) => x >= 0);
  expect(east[level].z).toBeGreaterThan(0.25);
  expect(west[level].z).toBeLessThan(-0.25);
  expect([east.at(-1).x, west.at(-1).x]).toEqual([expect.closeTo(4), expect.closeTo(-4)]);
});

test('one who weaves keeps headway against a row of others, and gains no speed', () => {
  const [[step]] = tracks(
    [
      [0, 0],
      [0.7, 0],
      [0.6, 0.4],
      [0.6, -0.4],
    ],
    1,
    (steering, { crowd }) => steering.seek(9, 0, 2).weave(crowd, 1.5),
  );
  expect(step.x * 60).toBeGreaterThan(1);
  expect(step.speed).toBeLessThanOrEqual(2 + 1e-9);
});
