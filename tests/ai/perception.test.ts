import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LastKnown, Senses, WallIndex } from '../../src/ai/index.ts';
import { castAtWalls } from '../../src/core/walls.ts';
import { box, createStore } from '../support/store.ts';

const bounds = box(-30, -30, 30, 30);

/** The senses of entity 0, who stands at the origin and faces east, with entity 1 at (x, z). */
function sensing(x, z, walls = []) {
  const store = createStore();
  store.add(0, 0);
  store.add(x, z);
  return new Senses(store.pose, new WallIndex(walls, bounds, 4));
}

test('sight reaches exactly as far as its range', () => {
  expect([9.99, 10, 10.01].map((x) => sensing(x, 0).sees(0, 1, 10, 90))).toEqual([true, true, false]);
});

test.each([1, -1])('a cone of 90° reaches 45° to the side (%s)', (side) => {
  expect([3.99, 4, 4.01].map((z) => sensing(4, side * z).sees(0, 1, 10, 90))).toEqual([true, true, false]);
});

test('a cone can be wider than a half turn, or the whole way round', () => {
  expect([sensing(-1, 4), sensing(-4, 1)].map((senses) => senses.sees(0, 1, 10, 270))).toEqual([true, false]);
  expect(sensing(-4, 0).sees(0, 1, 10)).toBe(true);
});

test('a wall between blocks sight, and one beyond does not', () => {
  expect([box(2, -1, 3, 1), box(6, -1, 7, 1)].map((wall) => sensing(5, 0, [wall]).sees(0, 1, 10))).toEqual([
    false,
    true,
  ]);
});

test('a noise carries all round, and less far past a wall', () => {
  const wall = box(-2, -1, -1, 1);
  expect([-8, -8.01].map((x) => sensing(x, 0).hears(0, 1, 8, 0.5))).toEqual([true, false]);
  expect([-4, -4.01].map((x) => sensing(x, 0, [wall]).hears(0, 1, 8, 0.5))).toEqual([true, false]);
});

test('the wall index hides no wall that a ray would meet', () => {
  const place = fc.integer({ min: -120, max: 120 }).map((quarters) => quarters / 4);
  const wall = fc.tuple(place, place, fc.nat(9), fc.nat(9)).map(([x, z, w, d]) => box(x, z, x + w, z + d));
  const property = fc.property(fc.array(wall, { minLength: 8 }), place, place, place, place, (walls, x, z, dx, dz) => {
    const near = new WallIndex(walls, bounds, 4).near(x, z, Math.hypot(dx, dz));
    expect(castAtWalls(near, x, z, dx, dz)).toBe(castAtWalls(walls, x, z, dx, dz));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('memory fades evenly, and is gone after exactly its span', () => {
  const store = createStore();
  const known = new LastKnown(store);
  expect([known.age(0), known.strength(0, 2)]).toEqual([Infinity, 0]);
  known.note(0, 3, 4);
  const after = (tick) => ((store.clock.tick = tick), known.strength(0, 2));
  expect([0, 60, 119, 120, 500].map(after)).toEqual([1, 0.5, expect.closeTo(1 / 120, 9), 0, 0]);
});

test('old news does not replace fresh news', () => {
  const store = createStore();
  const known = new LastKnown(store);
  store.clock.tick = 100;
  known.note(0, 1, 1, 70);
  known.note(0, 2, 2, 40);
  expect([known.x[0], known.age(0)]).toEqual([1, 0.5]);
  known.forget(0);
  expect(known.age(0)).toBe(Infinity);
});
