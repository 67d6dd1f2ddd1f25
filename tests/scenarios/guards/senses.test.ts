import { expect, test } from 'vitest';
import { LANE, stage } from './stage.ts';

const [IDLE, TRACE] = ['Calm.Idle', 'Combat.Trace'];

test('a guard starts in Idle', () => {
  expect(stage({}).state()).toBe(IDLE);
});

test('he starts to Trace a thief behind him at under 5 m, but not at exactly 5', () => {
  expect([-4.999, -5, -5.001].map((x) => stage({ thief: [x, LANE] }).after(1))).toEqual([TRACE, IDLE, IDLE]);
});

test('a wall between hides a thief at any distance', () => {
  expect(stage({ thief: [0, -11.5] }).after(300)).toBe(IDLE);
});

test('he sees further off inside his cone, as far as his sight range', () => {
  expect([8.999, 9, 9.001].map((x) => stage({ thief: [x, LANE] }).after(1))).toEqual([TRACE, TRACE, IDLE]);
});

test('he does not see to the side of his cone', () => {
  const seen = (sightAngle) => stage({ guards: [[-6, 7]], thief: [0, 8], tuning: { sightAngle } }).after(1);
  expect([20, 18].map(seen)).toEqual([TRACE, IDLE]);
});

test('he hears running within earshot, and not sneaking', () => {
  const after = (x, run) => {
    const scene = stage({ thief: [x, LANE] });
    scene.hold('moveX', -1);
    scene.hold('run', run);
    return scene.after(5);
  };
  expect([after(-7.5, 1), after(-8.5, 1), after(-7.5, 0)]).toEqual(['Search', IDLE, IDLE]);
});

test('nobody notices a thief in the hideout', () => {
  expect(stage({ guards: [[-15.5, 13.75]] }).after(120)).toBe(IDLE);
});

test('he searches where he last saw the thief, and forgets after memoryTime', () => {
  const { world, guard, after, until, hideThief } = stage({ thief: [8, LANE] });
  after(1);
  hideThief();
  expect(until('Search')).toBe(90);
  expect(after(100)).toBe('Search');
  expect(Math.abs(world.pose.x[guard] - 8)).toBeLessThan(1.5);
  expect(until(IDLE)).toBe(600 - 190);
});

test('after a search he resumes his patrol, toward the same waypoint', () => {
  const { run, world, guard, thief, place, after, until, hideThief } = stage({ tuning: { idleTime: 1 } });
  until('Calm.Patrol');
  after(30);
  const waypoint = world.waypoint[guard];
  place(thief, [world.pose.x[guard] + 4.5, LANE]);
  until(TRACE);
  hideThief();
  until('Search');
  while (run.active(guard)[0] === 'Search') run.step();
  expect([run.active(guard), world.waypoint[guard]]).toEqual([['Calm.Patrol'], waypoint]);
});

test('a shout reaches guards in earshot after its delay, and carries where the thief was', () => {
  const { run, world, state, hideThief } = stage({
    guards: [
      [0, LANE],
      [-18, LANE],
      [-19, LANE],
    ],
    thief: [8, LANE],
  });
  const [, near, far] = world.guards;
  run.step();
  expect(run.events).toContainEqual(expect.objectContaining({ type: 'shout', value: 18 }));
  expect(run.frame().extras.messages.map(({ to }) => to)).toEqual([near]);
  hideThief();
  run.step(59);
  expect(state(near)).toBe(IDLE);
  run.step();
  expect([state(near), state(far)]).toEqual(['Search', IDLE]);
  expect([world.known.x[near], world.known.z[near], run.metrics().alerts]).toEqual([8, LANE, 1]);
});

test('the classic preset leaves only the 5 m rule', () => {
  const { presets } = stage({}).run.scenario;
  expect([5, 4.9].map((x) => stage({ thief: [x, LANE], tuning: presets.classic.tuning }).after(1))).toEqual([
    IDLE,
    TRACE,
  ]);
});
