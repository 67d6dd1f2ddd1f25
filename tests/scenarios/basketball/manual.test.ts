import { expect, test } from 'vitest';
import { AWAY_PG, NO_TENDENCIES, PF, PG, SG, stage } from './stage.ts';

/** Holds the key for this share of the bar, and returns the scene once the shot has come down. */
function shootWith(power, seed) {
  const scene = stage({ [PG]: [0, 7] }, { seed });
  scene.press('shoot', 1);
  scene.until(() => scene.world.channels.power[PG] >= power);
  scene.press('shoot', 0);
  scene.until(() => scene.world.game.shots.length);
  scene.until(() => scene.world.ball.flight !== 'shot');
  return scene;
}

test('a release in the green mostly scores, and one far short or long of it does not', () => {
  const made = (power) =>
    Array.from({ length: 12 }, (_, seed) => shootWith(power, seed)).filter(({ world }) => world.metrics.homePoints)
      .length;
  expect(made(0.74)).toBeGreaterThanOrEqual(9);
  expect(made(0.4)).toBe(0);
  expect(made(1)).toBeLessThanOrEqual(3);
});

test('a key takes the chosen player and no other, and the AI layer returns after the hand-back time', () => {
  const scene = stage({ [PF]: [0, 4] }, { free: [PF], tuning: { yourPlayer: 3, handBackTime: 1 } });
  scene.press('across', -1);
  scene.step(30);
  scene.press('across', 0);
  expect(scene.world.pose.x[PF]).toBeLessThan(-1);
  expect([scene.run.frame().driven, scene.isIn('AI.Manual', PF), scene.isIn('AI.Manual', PG)]).toEqual([
    PF,
    true,
    false,
  ]);
  expect(scene.until(() => !scene.isIn('AI.Manual', PF))).toBe(61);
});

test.each([
  [-1, SG],
  [1, PF],
])('a pass goes to the team-mate on the side that he runs to (%i)', (across, mate) => {
  const scene = stage({ [PG]: [0, 7], [SG]: [-5, 5], [PF]: [5, 5] });
  scene.press('across', across);
  scene.press('pass', 1);
  scene.until(() => scene.world.ball.holder === mate, 90);
});

test('a call for the ball is answered, and the key that called does not pass it straight back', () => {
  const scene = stage({ [PG]: [0, 7], [SG]: [-5, 5], [AWAY_PG]: [-4.3, 4.3] }, { holder: SG, tuning: NO_TENDENCIES });
  scene.press('pass', 1);
  scene.until(() => scene.world.ball.holder === PG, 90);
  scene.step(60);
  expect(scene.world.ball.holder).toBe(PG);
});

test('he cannot shoot before he has cleared the ball', () => {
  const scene = stage({ [PG]: [0, 4] }, { cleared: false });
  scene.press('shoot', 1);
  scene.step(40);
  scene.press('shoot', 0);
  scene.step(60);
  expect([scene.world.game.shots, scene.world.channels.power[PG]]).toEqual([[], 0]);
});

test('he can strip the man in front of him', () => {
  const scene = stage({ [AWAY_PG]: [0, 7.2], [PG]: [0, 6.3] }, { holder: AWAY_PG, free: [], tuning: NO_TENDENCIES });
  scene.press('steal', 1);
  scene.until(() => scene.events.some(({ type, id }) => type === 'strip' && id === PG), 600);
});
