import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BallPhysics, restingBall } from '../../src/physics/ball.ts';
import { BALL, BALL_RADIUS, BOARD, BOUNDS, RIM } from '../../src/scenarios/basketball/court.ts';

const physics = new BallPhysics(BALL);
const between = (min, max) => fc.noBias(fc.nat(1000)).map((share) => min + ((max - min) * share) / 1000);

/** The ball at each tick. */
function path(start, ticks) {
  const ball = { ...restingBall(), ...structuredClone(start) };
  return Array.from({ length: ticks }, () => {
    physics.step(ball);
    return { ...ball.at, velocity: { ...ball.velocity }, impact: { ...physics.impact } };
  });
}

test('a ball dropped from any height of 1 to 3 m rebounds to between 0.56 and 0.62 of it', () => {
  for (let height = 1; height <= 3; height += 0.01) {
    const steps = path({ at: { x: 3, y: height + BALL_RADIUS, z: 3 } }, 110);
    const top = Math.max(...steps.slice(steps.findIndex(({ impact }) => impact.floor)).map(({ y }) => y));
    expect((top - BALL_RADIUS) / height).toBeGreaterThan(0.56);
    expect((top - BALL_RADIUS) / height).toBeLessThan(0.62);
  }
});

test('an aimed ball arrives to the millimetre', () => {
  const [at, to] = [
    { x: 5, y: 2.4, z: 5 },
    { x: -3, y: 1.3, z: 2 },
  ];
  const end = path({ at, velocity: physics.aim(at, to, 1.25) }, 75).at(-1);
  expect([end.x, end.y, end.z]).toEqual([-3, 1.3, 2].map((value) => expect.closeTo(value, 3)));
});

test('a ball at up to 20 m/s never passes through the board', () => {
  const property = fc.property(between(-0.85, 0.85), between(3.35, 3.85), between(5, 20), (x, y, speed) => {
    const steps = path({ at: { x, y, z: 0.3 }, velocity: { x: 0, y: 0, z: -speed } }, 12);
    expect(Math.min(...steps.map(({ z }) => z))).toBeGreaterThan(BOARD.faceZ + BALL_RADIUS / 2);
    expect(steps.at(-1).velocity.z).toBeGreaterThan(0.6 * speed);
  });
  fc.assert(property, { seed: 1 });
});

test('a ball thrown any way stays above the floor and inside the fence, and gains no energy', () => {
  const speed = between(-12, 12);
  const property = fc.property(fc.record({ x: speed, y: speed, z: speed }), (velocity) => {
    const at = { x: 0.3, y: 3.5, z: 0.2 };
    const energyOf = (y, v) => BALL.gravity * y + (v.x * v.x + v.y * v.y + v.z * v.z) / 2;
    const strays = path({ at, velocity }, 400).filter(
      ({ x, y, z, velocity: now }) =>
        !(y > BALL_RADIUS / 2 && x > BOUNDS.minX && x < BOUNDS.maxX && z > BOUNDS.minZ && z < BOUNDS.maxZ) ||
        energyOf(y, now) > energyOf(at.y, velocity),
    );
    expect(strays).toEqual([]);
  });
  fc.assert(property, { seed: 2, numRuns: 60 });
});

test('the ring is the same all round: it lets a centred ball through and throws back one that lands on it', () => {
  const drop = (x, z) => path({ at: { x, y: RIM.height + 1, z } }, 40);
  expect(drop(0.1, 0).some(({ impact }) => impact.ring)).toBe(false);
  const rises = [0, 0.3, 1, 2, 3].map((angle) => {
    const steps = drop(BALL.ring.radius * Math.cos(angle), BALL.ring.radius * Math.sin(angle));
    return Math.max(...steps.map(({ velocity }) => velocity.y));
  });
  expect(rises[0]).toBeGreaterThan(2);
  for (const rise of rises) expect(rise).toBeCloseTo(rises[0], 3);
});

test('backspin checks a bouncing ball, and a rolling one comes to rest', () => {
  const thrown = (spin, ticks) =>
    path({ at: { x: -5, y: 1, z: 4 }, velocity: { x: 2, y: 0, z: 0 }, spin: { x: 0, y: 0, z: spin } }, ticks).at(-1);
  expect(thrown(20, 40).velocity.x).toBeLessThan(thrown(0, 40).velocity.x - 0.5);
  expect(Math.abs(thrown(0, 1200).velocity.x)).toBeLessThan(0.02);
});
