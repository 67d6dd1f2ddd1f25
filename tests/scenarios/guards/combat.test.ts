import { expect, test } from 'vitest';
import { LANE, stage } from './stage.ts';

const noCharge = { skillRange: 0 };

test.each([0.5, 2.4, 6])('he traces at a walking speed of %s, never overshoots, and stops at reach', (walkSpeed) => {
  const { world, guard, thief, after, until } = stage({ thief: [4.5, LANE], tuning: { ...noCharge, walkSpeed } });
  after(20);
  expect(world.pose.x[guard]).toBeCloseTo(walkSpeed / 3, 6);
  until('Combat.Attack');
  after(60);
  expect([world.pose.x[guard], world.pose.x[thief]]).toEqual([expect.closeTo(3.2, 4), 4.5]);
});

test('a swing lands once, after its wind-up, and he recovers before the next', () => {
  const { after, until, health } = stage({ thief: [1.2, LANE] });
  until('Combat.Attack');
  after(25);
  expect(health()).toBe(100);
  after(2);
  expect(health()).toBe(75);
  expect(after(37)).toBe('Combat.Attack');
  expect(health()).toBe(75);
  after(35);
  expect(health()).toBe(50);
});

test('a thief who gets away during the wind-up is not hit, and the swing plays out', () => {
  const { after, until, health, hideThief } = stage({ thief: [1.2, LANE], tuning: { loseTime: 0.1 } });
  until('Combat.Attack');
  hideThief();
  expect([after(60), health()]).toEqual(['Combat.Attack', 100]);
  expect(after(10)).toBe('Search');
});

test('he charges from within skillRange', () => {
  const chargesFrom = (x) => stage({ thief: [x, LANE], tuning: { walkSpeed: 0.6 } }).after(2);
  expect([4.005, 4.015, 2.2].map(chargesFrom)).toEqual(['Combat.Skill', 'Combat.Trace', 'Combat.Trace']);
});

test('a charge hurts once and knocks the thief back', () => {
  const { world, thief, until, health, state } = stage({ thief: [3.5, LANE] });
  until('Combat.Skill');
  until('Helpless', thief);
  until('Combat.Trace');
  expect([health(), world.pose.x[thief], state(thief)]).toEqual([80, expect.closeTo(5.5, 1), 'Manual.Moving']);
});

test('he does not charge again until the cooldown is over', () => {
  const { run, world, guard, thief, place } = stage({ thief: [3.5, LANE], tuning: { skillDamage: 0 } });
  const starts = [];
  run.onTransition(({ to, tick }) => to === 'Combat.Skill' && starts.push(tick));
  while (starts.length < 2 && run.tick < 999) {
    place(guard, [0, LANE]);
    place(thief, [3.5, LANE]);
    world.shoveX[thief] = 0;
    run.step();
  }
  expect(starts[1] - starts[0]).toBe(360);
});

test('the hardest knock does not throw a thief through the thinnest wall', () => {
  const { world, thief, until, after } = stage({ guards: [[0, -7]], thief: [3.4, -7], tuning: { knockback: 4 } });
  until('Helpless', thief);
  after(30);
  expect(world.pose.x[thief]).toBeLessThan(3.7);
});

test('he executes a thief with no more than executeHealth', () => {
  const move = (thiefHealth) => stage({ thief: [1.2, LANE], tuning: { thiefHealth } }).after(2);
  expect([34, 35, 36].map(move)).toEqual(['Combat.Execute', 'Combat.Execute', 'Combat.Attack']);
});

test('there is no running from an execution, and two at once count as one catch', () => {
  const scene = stage({
    guards: [
      [0, LANE],
      [2.4, LANE],
    ],
    thief: [1.2, LANE],
    tuning: { thiefHealth: 30 },
  });
  scene.until('Combat.Execute');
  scene.hold('moveZ', -1);
  scene.hold('moveX', 1);
  scene.hold('run', 1);
  scene.until('Caught', scene.thief);
  scene.hold('moveZ', 0);
  scene.hold('moveX', 0);
  expect(scene.state()).toBe('Combat.Execute');
  scene.until('Calm.Idle');
  expect(scene.run.metrics().catches).toBe(1);
});

test('a stab counts double from behind', () => {
  const left = (x) => {
    const scene = stage({ thief: [x, LANE], tuning: { traceDistance: 0, sightRange: 0 } });
    scene.hold('stab', 1);
    scene.world.pose.headingX[scene.thief] = -Math.sign(x);
    scene.world.pose.headingZ[scene.thief] = 0;
    scene.after(20);
    return scene.health(scene.guard);
  };
  expect([1, -1].map(left)).toEqual([75, 50]);
});

test('a guard who survives a stab in the back turns and fights, and one who does not raises no alarm', () => {
  const outcome = (daggerDamage) => {
    const scene = stage({ thief: [-1.2, LANE], tuning: { traceDistance: 0, daggerDamage } });
    scene.hold('stab', 1);
    return [scene.after(25), scene.run.metrics().alerts];
  };
  expect([49, 50].map(outcome)).toEqual([
    ['Combat.Attack', 1],
    ['Dead', 0],
  ]);
});

test('while the key is held he stabs twice a second, without leaving the state', () => {
  const scene = stage({ thief: [1, LANE], tuning: { attackDamage: 0, daggerDamage: 10 } });
  const visited = new Set();
  scene.run.onTransition(({ agent, to }) => agent === scene.thief && visited.add(to));
  scene.hold('stab', 1);
  scene.after(120);
  expect([scene.health(scene.guard), [...visited]]).toEqual([60, ['Manual.Stabbing']]);
});

test('death breaks the lock of a swing, and a relief takes up the round', () => {
  const { world, guard, until, after, health, hideThief } = stage({ thief: [1.2, LANE] });
  until('Combat.Attack');
  world.facts.health[guard] = 0;
  expect([after(1), after(60), health()]).toEqual(['Dead', 'Dead', 100]);
  hideThief();
  expect(until('Calm.Idle')).toBe(15 * 60 - 60);
  expect([health(guard), world.facts.memory[guard]]).toEqual([100, 0]);
});

test('a guard three times the size still gets in reach', () => {
  const { world, guard, until } = stage({ thief: [4.5, LANE], tuning: noCharge });
  world.physics.addDisc(guard, 3 * 0.35, 700);
  expect(until('Combat.Attack')).toBeLessThan(90);
});
