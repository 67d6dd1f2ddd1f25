import { expect, test } from 'vitest';
import { createRun, defineMachine, defineScenario, distanceTo, nearest, walkTo } from '../../src/index.ts';

const setting = {
  tuning: {},
  facts: {},
  kinds: { ant: { label: 'Ant', radius: 1 }, crumb: { label: 'Crumb', radius: 1 } },
};
const yardWith = (...entities) =>
  createRun(
    defineScenario({
      id: 's',
      setting,
      machines: [],
      populate: ({ spawn }) => entities.map((entity) => spawn(...entity)),
    }),
  ).yard;

test('a scenario needs only an id, a setting, machines and populate, and says which it lacks', () => {
  const machines = [defineMachine({ initial: 'A', states: { A: {} } })];
  const run = createRun(defineScenario({ id: 's', setting, machines, populate() {} }));
  run.step();
  expect([run.scenario.title, run.yard.layout.bounds.maxX]).toEqual(['s', 18]);
  expect(() => defineScenario({ id: 's', setting, machines })).toThrow(/needs "populate"/);
});

test('the nearest is never oneself, and with none the distance is Infinity', () => {
  const yard = yardWith(['ant', 0, 0], ['crumb', 9, 0], ['crumb', 3, 4]);
  expect([nearest(yard, 0, 'crumb'), distanceTo(yard, 0, 2)]).toEqual([2, 5]);
  expect(distanceTo(yard, 0, nearest(yard, 0, 'ant'))).toBe(Infinity);
  expect(walkTo(yard, 0, undefined, 1)).toBe(false);
});

test('a walker keeps his speed, faces his way, and stops short without overshooting', () => {
  const yard = yardWith(['ant', 0, 0]);
  let ticks = 1;
  while (!walkTo(yard, 0, { x: -3, z: -4 }, 7, 1)) ticks++;
  expect(ticks).toBe(Math.ceil((4 / 7) * 60));
  expect(distanceTo(yard, 0, { x: -3, z: -4 })).toBeCloseTo(1, 9);
  expect(yard.pose.headingX[0]).toBeCloseTo(-0.6, 1);
});

const keeping = (data) =>
  createRun(defineScenario({ id: 's', setting, machines: [], createWorld: ({ keep }) => keep(data), populate() {} }));

test('a kept list shrinks again on a rewind', () => {
  const run = keeping([1]);
  const [snapshot, hash] = [run.snapshot(), run.hash()];
  run.world.push(2, 3);
  run.restore(snapshot);
  expect([run.world, run.hash()]).toEqual([[1], hash]);
});

test.each([Map, Set])('a collection is rewound as a field of what is kept, and refused by itself', (Collection) => {
  expect(() => keeping(new Collection())).toThrow(/as a field/);
  const run = keeping({ seen: new Collection([[1, 2]]) });
  const snapshot = run.snapshot();
  run.world.seen.clear();
  run.restore(snapshot);
  expect(run.world.seen.size).toBe(1);
});

test('onTick is told of each tick until it is stopped', () => {
  const [run, ticks] = [keeping({}), []];
  const stop = run.onTick(() => ticks.push(run.tick));
  run.step(2);
  stop();
  run.step();
  expect(ticks).toEqual([1, 2]);
});

test.each([
  { type: 'send', id: 0, event: 'poke' },
  { type: 'place', id: 0, x: 3, z: 3 },
])('a $type command that sets off an endless loop is refused, and changes nothing', (command) => {
  const spin = { on: 'poke', do: [{ add: { laps: 1 } }, { raise: 'poke' }] };
  const machines = [defineMachine({ id: 'm', variables: { laps: 0 }, initial: 'A', states: { A: { exits: [spin] } } })];
  const run = createRun(
    defineScenario({
      id: 's',
      setting: { ...setting, kinds: { ant: { label: 'Ant', radius: 1, machine: 'm' } } },
      machines,
      populate: ({ spawn }) => spawn('ant', 0, 0),
      placed: ({ send }, id) => send(id, 'poke'),
    }),
  );
  const hash = run.hash();
  expect(() => run.command(command)).toThrow(/endless loop/);
  expect([run.hash(), run.commands]).toEqual([hash, []]);
});
