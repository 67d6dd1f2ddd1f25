// Each test fails until you have mended the machine file that it names. See docs/exercises.md.
import { createRun, readMachineFile, toTicks } from 'stateyard';
import { tanks, troll } from 'stateyard/scenarios';
import { expect, test } from 'vitest';
import restlessTroll from './1-restless-troll.machine.json?raw';
import peacefulTank from './2-peaceful-tank.machine.json?raw';
import explodingWreck from './3-exploding-wreck.machine.json?raw';

const using = (text: string) => ({ machines: [readMachineFile(text).chart] });

test('1: Tom wakes and goes back to sleep, but not dozens of times a minute', () => {
  const run = createRun(troll, using(restlessTroll));
  run.step(toTicks(60));
  expect(run.metrics().scares).toBeGreaterThan(1);
  expect(run.metrics().scares).toBeLessThan(20);
});

test('2: a tank that has caught up with the player attacks', () => {
  const run = createRun(tanks, using(peacefulTank));
  run.step(toTicks(30));
  expect(run.stateTicks().tank.Chasing).toBeGreaterThan(0);
  expect(run.stateTicks().tank.Attacking).toBeGreaterThan(0);
});

test('3: a tank explodes once each time it is killed, and then comes back', () => {
  const run = createRun(tanks, using(explodingWreck));
  const names: string[] = [];
  run.onTransition(({ name }) => names.push(name));
  run.step(toTicks(60));
  expect(names).toContain('Respawn');
  // It takes four hits to kill a tank.
  expect(run.metrics().kills).toBeLessThanOrEqual(run.metrics().hits / 4);
});
