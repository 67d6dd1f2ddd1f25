import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Navmesh, navmeshOf } from '../../../src/ai/navigation/navmesh.ts';
import { InputError } from '../../../src/core/input-error.ts';
import { castAtWalls } from '../../../src/core/walls.ts';
import { box, gapToWalls } from '../../support/store.ts';

const bounds = box(-10, -10, 10, 10);
const level = { bounds, walls: [box(-1, -10, 1, 5), box(4, -6, 9, -1)] };
const mesh = navmeshOf(level, 0.5);

test('equal levels share one mesh, and others do not', () => {
  expect(navmeshOf(structuredClone(level), 0.5)).toBe(mesh);
  expect(navmeshOf({ bounds, walls: [] }, 0.5)).not.toBe(mesh);
});

test('a spot on the mesh stays where it is, whatever the guess', () => {
  for (const guess of mesh.polygons.keys()) {
    const spot = { x: -5.3, z: 2.1 };
    mesh.snap(spot, guess);
    expect(spot).toEqual({ x: -5.3, z: 2.1 });
  }
});

test('a spot inside a wall or far outside snaps to the nearest ground', () => {
  const spots = [
    { x: 6.5, z: -2 },
    { x: -500, z: 0 },
  ];
  spots.forEach((spot) => mesh.snap(spot));
  expect(spots[0].z).toBeCloseTo(-0.5, 0);
  expect(spots[1].x).toBeCloseTo(-9.25, 0);
});

test('a goal that is walled off is approached as near as can be', () => {
  const end = new Navmesh({ bounds, walls: [box(-1, -10, 1, 10)] }, 0.5).path({ x: -8, z: 0 }, { x: 8, z: 0 }).at(-1);
  expect(end.x).toBeCloseTo(-1.5, 0);
});

test('a level with no room, and a spot that is no number, are refused', () => {
  expect(() => new Navmesh({ bounds, walls: [bounds] }, 0.5)).toThrow(InputError);
  expect(() => mesh.snap({ x: NaN, z: 0 })).toThrow(InputError);
});

test('in any level, snapped spots and the paths between them keep clear of every wall', () => {
  const place = fc.noBias(fc.integer({ min: -100, max: 100 })).map((tenths) => tenths / 10);
  const side = fc.integer({ min: 1, max: 60 }).map((tenths) => tenths / 10);
  const wall = fc.tuple(place, place, side, side).map(([x, z, width, depth]) => box(x, z, x + width, z + depth));
  const spots = fc.array(fc.record({ x: place, z: place }), { minLength: 10 });
  const property = fc.property(fc.array(wall, { minLength: 3, maxLength: 10 }), spots, (walls, [start, ...goals]) => {
    const built = new Navmesh({ bounds, walls }, 0.5);
    let from = { ...start };
    built.snap(from);
    for (const goal of goals) {
      for (const corner of built.path(from, goal)) {
        expect(gapToWalls(walls, corner.x, corner.z)).toBeGreaterThan(0.24);
        expect(castAtWalls(walls, from.x, from.z, corner.x - from.x, corner.z - from.z, 0.1)).toBe(Infinity);
        from = corner;
      }
    }
  });
  fc.assert(property, { seed: 2, numRuns: 40 });
});

test('navcat is asked for no maths that differs between engines, but for the one slope', () => {
  const names = ['sin', 'cos', 'tan', 'acos', 'asin', 'atan', 'atan2', 'exp', 'log', 'pow', 'hypot', 'random'];
  const spies = names.map((name) => vi.spyOn(Math, name));
  const built = new Navmesh(level, 0.5);
  const from = { x: 0, z: 0 };
  built.isStraight(from, built.snap(from), 8, 8);
  built.path(from, { x: 6, z: -8 });
  const calls = spies.flatMap((spy, index) => spy.mock.calls.map((values) => [names[index], ...values]));
  vi.restoreAllMocks();
  expect(calls).toEqual([['cos', Math.PI / 4]]);
});
