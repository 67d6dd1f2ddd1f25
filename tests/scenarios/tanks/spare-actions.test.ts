import { expect, test } from 'vitest';
import { tanks } from '../../../src/scenarios/tanks/index.ts';
import { HULL_RADIUS } from '../../../src/scenarios/tanks/setting.ts';
import { createRun } from '../../../src/sim/run.ts';

/** Tanks that patrol until told otherwise, and that no shell harms. */
function runWith(states, exits) {
  const chart = {
    id: 'tank',
    initial: 'Rounds',
    states: { Rounds: { enter: 'pickWaypoint', act: 'driveToWaypoint', exits }, Done: {}, ...states },
  };
  return createRun(tanks, { machines: [chart], tuning: { shellDamage: 0, callRange: 600 } });
}

test('a tank that goes home gets there, and is then done', () => {
  const run = runWith({ Home: { act: 'goHome', exits: [{ done: true, to: 'Done' }] } }, [
    { when: ['homeDistance', '>', 300], to: 'Home' },
  ]);
  const { pose, all } = run.yard;
  const homes = all('tank').map((id) => [pose.x[id], pose.z[id]]);
  const misses = [];
  run.onTransition(({ agent, to }) => {
    const [x, z] = homes[all('tank').indexOf(agent)] ?? [];
    if (to === 'Done') misses.push(Math.hypot(pose.x[agent] - x, pose.z[agent] - z));
  });
  run.step(3600);
  expect(misses).toHaveLength(5);
  expect(Math.max(...misses)).toBeLessThanOrEqual(HULL_RADIUS);
});

test('a call for help reaches the friends in range and no one else, and they come', () => {
  const run = runWith(
    {
      Calling: { enter: 'callForHelp' },
      Coming: { act: 'answerCall', exits: [{ when: { not: 'called' }, to: 'Done' }] },
    },
    [
      { on: 'call', to: 'Calling' },
      { when: 'called', to: 'Coming' },
    ],
  );
  const { pose, facts, all } = run.yard;
  const [caller, near, far] = all('tank');
  for (const [id, x] of [
    [caller, -200],
    [near, 399],
    [far, 401],
  ])
    run.command({ type: 'place', id, x, z: id === far ? 60 : 100 });
  run.command({ type: 'send', id: caller, event: 'call' });
  expect([caller, near, far, all('player')[0]].map((id) => facts.called[id])).toEqual([0, 1, 0, 0]);
  while (!run.yard.isIn(near, 'Done') && run.tick < 3600) run.step();
  expect(Math.hypot(pose.x[near] + 200, pose.z[near] - 100)).toBeLessThanOrEqual(120);
});
