import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Grid } from '../../src/core/grid.ts';
import { hashOf } from '../../src/core/hash.ts';
import { cosine, easeHeading, sine } from '../../src/core/plane.ts';
import { Random } from '../../src/core/random.ts';
import { parseNumber } from '../../src/core/typed-number.ts';
import { castAtArea, castAtCircle, freeSpotNear } from '../../src/core/walls.ts';

const bounds = { minX: -50, minZ: -30, maxX: 50, maxZ: 30 };

test('the grid finds the same neighbours and pairs as looking at everything, outside its bounds too', () => {
  const coordinate = fc.integer({ min: -70, max: 70 });
  const property = fc.property(
    fc.array(fc.tuple(coordinate, coordinate), { maxLength: 80, size: 'max' }),
    coordinate,
    coordinate,
    fc.nat(60),
    (points, x, z, radius) => {
      const grid = new Grid(bounds, 2);
      const ids = points.map((_, id) => id);
      grid.fill(
        ids,
        Float64Array.from(points, ([at]) => at),
        Float64Array.from(points, ([, at]) => at),
      );
      const squared = (id, [toX, toZ]) => (points[id][0] - toX) ** 2 + (points[id][1] - toZ) ** 2;
      const within = ids.filter((id) => squared(id, [x, z]) <= radius ** 2);

      const count = grid.collect(x, z, radius);
      expect(Array.from(grid.found.subarray(0, count).toSorted())).toEqual(within);
      const nearest = grid.nearest(x, z, radius);
      expect(nearest < 0 ? Infinity : squared(nearest, [x, z])).toBe(
        Math.min(...within.map((id) => squared(id, [x, z]))),
      );
      const pairs = Array.from({ length: grid.pairs(radius) }, (_, pair) =>
        grid.found
          .slice(2 * pair, 2 * pair + 2)
          .sort()
          .join(),
      );
      const expected = ids.flatMap((a) =>
        ids.filter((b) => a < b && squared(a, points[b]) <= radius ** 2).map((b) => `${a},${b}`),
      );
      expect(pairs.sort()).toEqual(expected.sort());
    },
  );
  fc.assert(property, { seed: 1 });
});

test('sine and cosine are within 1e-11 of the true values', () => {
  for (let angle = -20; angle < 20; angle += 0.013) {
    expect(Math.abs(sine(angle) - Math.sin(angle)) + Math.abs(cosine(angle) - Math.cos(angle))).toBeLessThan(2e-11);
  }
});

test.each([0.01, 0.5, -1.5, 2, -3, Math.PI])('easing closes its share of an angle of %s, to within 5%', (angle) => {
  const [x, z] = [Float64Array.of(1), Float64Array.of(0)];
  easeHeading(x, z, 0, Math.cos(angle), Math.sin(angle), 1 / 60);
  expect(Math.abs((Math.atan2(z[0], x[0]) * 60) / angle - 1)).toBeLessThan(0.05);
});

test('a hash tells apart what JSON cannot, and ignores the order of keys', () => {
  const values = [
    0,
    -0,
    Infinity,
    null,
    '0',
    [0],
    [[0]],
    [0, 0],
    Float64Array.of(0, 1),
    Float64Array.of(1, 0),
    Float64Array.of(-0, 1),
  ];
  expect(new Set(values.map(hashOf)).size).toBe(values.length);
  expect(hashOf({ a: 1, b: 2 })).toBe(hashOf({ b: 2, a: 1 }));
});

test('neighbouring seeds start with unrelated numbers', () => {
  const tenths = Array.from({ length: 1000 }, (_, seed) => new Random(seed).below(10));
  for (let tenth = 0; tenth < 10; tenth++)
    expect(Math.abs(tenths.filter((value) => value === tenth).length - 100)).toBeLessThan(35);
});

test('a typed number may have spaces or full-width digits, and a decimal comma is refused rather than guessed at', () => {
  expect([' 2.5 ', '２５０', '−3', '1e3'].map((text) => parseNumber(text, 'x'))).toEqual([2.5, 250, -3, 1000]);
  for (const text of ['', '0x10', 'Infinity', '1e999'])
    expect(() => parseNumber(text, 'x')).toThrow('x must be a number');
  expect(() => parseNumber('1,5', 'x')).toThrow('Write decimals with a point');
});

describe('walls', () => {
  const wall = { minX: 4, minZ: -1, maxX: 6, maxZ: 1 };

  test('a ray gives the share of its way at which it meets a wall or circle', () => {
    expect([
      castAtArea(wall, 0, 0, 8, 0),
      castAtArea(wall, 0, 0, 8, 0, 2),
      castAtArea(wall, 0, 0, 3, 0),
      castAtArea(wall, 0, 0, 8, 8),
    ]).toEqual([0.5, 0.25, Infinity, Infinity]);
    expect([castAtCircle(1, -5, 0, 8, 0), castAtCircle(1, 0.5, 0, 8, 0), castAtCircle(1, 5, 0, 8, 0)]).toEqual([
      0.5,
      0,
      Infinity,
    ]);
  });

  test('a spot inside a wall or off the ground moves to the nearest free one', () => {
    expect(freeSpotNear([wall], bounds, 4.2, 0, 1)).toEqual({ x: 3, z: 0 });
    expect(freeSpotNear([wall], bounds, 90, 0, 1)).toEqual({ x: 49, z: 0 });
  });
});

test('a hash sees the fractions in 32-bit floats', () => {
  expect(hashOf(Float32Array.of(0.25))).not.toBe(hashOf(Float32Array.of(0.5)));
});
