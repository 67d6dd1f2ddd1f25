import { expect, test } from 'vitest';
import { guardMachine } from '../../../src/scenarios/guards/guard-machine.ts';
import { guards } from '../../../src/scenarios/guards/index.ts';
import { createRun } from '../../../src/sim/run.ts';
import { gapToWalls } from '../../support/store.ts';
import { LANE, stage } from './stage.ts';

test('a guard walks his round in order, loop after loop, and skips no waypoint', () => {
  const { run, world, guard } = stage({ guards: [[6, -3.5]], tuning: { idleTime: 0.1, patrolSpeed: 6 } });
  const [round] = world.layout.compounds[0].rounds;
  const isAt = ({ x, z }) => Math.hypot(x - world.pose.x[guard], z - world.pose.z[guard]) < 0.31;
  const stops = [];
  run.onTransition(({ name }) => name === 'Arrived' && stops.push(round.findIndex(isAt)));
  run.step(1800);
  expect(stops.slice(0, 10)).toEqual([0, 1, 2, 3, 0, 1, 2, 3, 0, 1]);
});

test('whatever is dragged into a wall is put down beside it', () => {
  const { world, guard, thief, place } = stage({});
  for (const id of [guard, thief, world.waypoints[0], world.treasures[0]]) {
    place(id, [-10.5, 3]);
    expect(gapToWalls(world.layout.walls, world.pose.x[id], world.pose.z[id])).toBeGreaterThan(0.3);
  }
});

test('a guard who is added joins the nearest round, and outlasts its waypoints', () => {
  const { run, world } = stage({ tuning: { idleTime: 0.5 } });
  const added = world.spawn('guard', 14, 1);
  run.step(200);
  expect(world.channels.round[added]).toBe(2);
  for (const id of world.waypoints.slice()) world.remove(id);
  run.step(200);
  expect([run.active(added)[0], run.warnings.size]).toEqual([expect.stringMatching(/^Calm/), 0]);
});

test('the treasure is taken by walking up to it, and counts once it is in the hideout', () => {
  const { run, world, thief, hold, hideThief } = stage({ thief: [-2, -9.5] });
  const [treasure] = world.treasures;
  hold('moveX', 1);
  run.step(90);
  expect([world.facts.hasLoot[thief], world.pose.x[treasure], run.metrics().thefts]).toEqual([
    1,
    world.pose.x[thief],
    0,
  ]);
  hideThief();
  run.step(5);
  expect([world.facts.hasLoot[thief], world.pose.x[treasure], run.metrics().thefts]).toEqual([0, 0, 1]);
});

test('a thief who is caught loses the treasure', () => {
  const { run, world, thief, place, until } = stage({ thief: [0, -9.5] });
  run.step();
  place(thief, [1.2, LANE]);
  until('Caught', thief);
  run.step(300);
  expect([world.pose.z[world.treasures[0]], run.metrics()]).toMatchObject([-9.5, { alerts: 1, catches: 1, thefts: 0 }]);
});

test('the thief runs for runTime, and then sneaks until he has half his breath back', () => {
  const { run, world, thief, hold } = stage({ guards: [[10, 2]], thief: [-19, LANE] });
  hold('moveX', 1);
  hold('run', 1);
  const speedAfter = (ticks) => (run.step(ticks), world.channels.speed[thief]);
  expect([238, 5, 230, 15].map(speedAfter)).toEqual([4.2, 2, 2, 4.2]);
});

test('the autopilot yields to a key, and takes over again after handBackTime', () => {
  const run = createRun(guards);
  const [thief] = run.world.thieves;
  run.command({ type: 'control', name: 'moveX', value: -1 });
  run.step();
  run.command({ type: 'control', name: 'moveX', value: 0 });
  run.step(480);
  expect([run.active(thief), run.frame().driven]).toEqual([['Manual.Moving'], thief]);
  run.step();
  expect([run.active(thief), run.frame().driven]).toEqual([['Autopilot.Resting'], undefined]);
});

test('the spare facts and actions make a coward who calls for help, flees and goes home', () => {
  const coward = {
    ...guardMachine.chart,
    initial: 'Watch',
    interrupts: [],
    states: {
      Watch: {
        act: 'watchLastKnown',
        exits: [
          {
            when: {
              all: [
                ['distance', '<', 5],
                ['friendsNear', '<', 1],
              ],
            },
            to: 'Flee',
          },
        ],
      },
      Flee: { enter: 'callForHelp', act: 'flee', exits: [{ when: ['homeDistance', '>', 4], to: 'Home' }] },
      Home: { enter: 'forget', act: 'goHome', exits: [{ done: true, to: 'Watch' }] },
    },
  };
  const run = createRun(guards, { machines: [coward], tuning: { guardCount: 1 } });
  const {
    guards: [guard],
    thieves: [thief],
    facts,
  } = run.world;
  const visited = [];
  run.onTransition(({ agent, to }) => agent === guard && visited.push(to));
  run.command({ type: 'place', id: thief, x: 6, z: -6 });
  run.step();
  expect(run.events.map(({ type }) => type)).toEqual(['shout']);
  run.command({ type: 'place', id: thief, x: -13, z: 14 });
  run.step(400);
  expect([visited, facts.homeDistance[guard]]).toEqual([['Flee', 'Home', 'Watch'], expect.closeTo(0.3, 2)]);
});
