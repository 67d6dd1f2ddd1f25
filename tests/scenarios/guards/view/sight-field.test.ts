import { expect, test } from 'vitest';
import { sightField } from '../../../../src/scenarios/guards/view/sight-field.ts';
import { box } from '../../../support/store.ts';

const south = { x: 0, z: 0, yaw: 0, width: Math.PI / 2, range: 10 };

test('in the open a cone is drawn to its whole range and width', () => {
  const rim = sightField([], south, 0.1);
  for (const { x, z } of rim) expect(Math.hypot(x, z)).toBeCloseTo(10);
  expect([rim[0].x, rim.at(-1).x]).toEqual([expect.closeTo(-7.07), expect.closeTo(7.07)]);
});

test.each([0, 2 * Math.PI])("a wall's shadow begins right at its corners, however coarse the steps (yaw %s)", (yaw) => {
  const onWall = sightField([box(0.5, 4, 1.5, 4.01)], { ...south, yaw }, 1).filter(({ z }) => z < 4.02);
  expect(Math.min(...onWall.map(({ x }) => x))).toBeCloseTo(0.5, 1);
  expect(Math.max(...onWall.map(({ x }) => x))).toBeCloseTo(1.5, 1);
});
