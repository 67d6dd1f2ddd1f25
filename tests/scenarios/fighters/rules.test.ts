import { expect, test } from 'vitest';
import { readMachineFile, writeMachineFile } from '../../../src/ai/files/machine-file.ts';
import { FlapDetector } from '../../../src/analysis/flapping.ts';
import { fighters } from '../../../src/scenarios/fighters/index.ts';
import { swordsman } from '../../../src/scenarios/fighters/policies.ts';
import { createRun } from '../../../src/sim/run.ts';
import { faultsIn } from '../../support/runs.ts';

const [RED, BLUE] = [0, 1];
const place = (run, id, x, z = 0) => run.command({ type: 'place', id, x, z });
const policyAfter = (run, ticks, id = RED) => (run.step(ticks), run.active(id)[0]);

/** Red in the middle and blue this far east of him, both still resting. */
function duel(distance, tuning = {}, machines: (typeof swordsman.chart)[] = []) {
  const run = createRun(fighters, { preset: 'duel', tuning: { restTime: 10, swordHealth: 150, ...tuning }, machines });
  place(run, RED, 0);
  place(run, BLUE, distance);
  return run;
}

/** The ticks, among the next few, of each event of this type that `other` caused. */
function ticksOf(run, type, ticks, other?) {
  const found: number[] = [];
  for (let left = ticks; left > 0; left--) {
    run.step();
    for (const event of run.events) if (event.type === type && event.other === other) found.push(run.tick);
  }
  return found;
}

const withPolicies = (policies) => [{ ...swordsman.chart, policies }];

test('the ladder is the classic one', () => {
  const ladder = Object.entries(swordsman.chart.policies).map(([name, { priority }]) => `${priority} ${name}`);
  expect(ladder).toEqual(['6 Dead', '5 Attack', '4 Follow', '3 Warning', '2 Patrol', '1 Idle']);
});

test.each([
  [2.99, 'Attack'],
  [3, 'Attack'],
  [3.01, 'Follow'],
  [7.99, 'Follow'],
  [8, 'Follow'],
  [8.01, 'Idle'],
])('with his focus %f away a fighter runs %s', (distance, policy) => {
  const run = duel(distance);
  run.yard.channels.focus[RED] = BLUE;
  expect([policyAfter(run, 1), run.facts(RED).focusDistance]).toEqual([policy, distance]);
});

test.each([
  [7.99, 'Warning'],
  [8, 'Warning'],
  [8.01, 'Idle'],
])('with no focus and an enemy %f away he runs %s', (distance, policy) => {
  expect(policyAfter(duel(distance), 1)).toBe(policy);
});

test.each([
  [0.6, 3.6, 'Attack'],
  [0.6, 3.61, 'Follow'],
  [0, 3, 'Attack'],
  [0, 3.01, 'Follow'],
])('with a margin of %f, an attacker whose focus steps back to %f runs %s', (leaveMargin, distance, policy) => {
  const run = duel(2, { leaveMargin });
  run.step(30);
  place(run, BLUE, distance);
  expect(policyAfter(run, 1)).toBe(policy);
});

test('Warning turns him to the enemy and, after a moment, makes it the focus', () => {
  const run = duel(-6);
  expect([policyAfter(run, 18), run.yard.channels.focus[RED]]).toEqual(['Warning', -1]);
  expect(run.yard.pose.headingX[RED]).toBeLessThan(-0.9);
  expect([policyAfter(run, 2), run.yard.channels.focus[RED]]).toEqual(['Follow', BLUE]);
});

test('he follows at speed 2, looks again every half second, and halts to attack', () => {
  const run = duel(7.5);
  const { pose, channels } = run.yard;
  run.step(49);
  expect([pose.x[RED].toFixed(6), channels.goalX[RED]]).toEqual(['1.000000', 7.5]);
  run.step();
  expect(channels.goalX[RED]).toBeCloseTo(6.5);
  expect([policyAfter(run, 100), channels.speed[RED]]).toEqual(['Attack', 0]);
  expect(run.facts(RED).focusDistance).toBeGreaterThan(2.9);
});

test('he keeps striking once a second, after a wind-up, and takes his own attack off', () => {
  const run = duel(2);
  run.yard.facts.attack[RED] += 4;
  expect(ticksOf(run, 'blow', 230, RED)).toEqual([44, 104, 164, 224]);
  expect([run.facts(RED).health, run.facts(BLUE).health]).toEqual([150 - 4 * 16, 150 - 4 * 20]);
});

test('pre-emption cancels a blow in wind-up', () => {
  const Flinch = { priority: 9, when: ['potions', '>', 0] };
  const run = duel(2, {}, withPolicies({ ...swordsman.chart.policies, Flinch }));
  expect([policyAfter(run, 43), run.world.clips.current(RED)]).toEqual(['Attack', 'attack']);
  run.yard.facts.potions[RED] = 1;
  expect([policyAfter(run, 1), run.world.clips.current(RED)]).toEqual(['Flinch', 'idle']);
  expect([run.facts(RED).health, run.facts(BLUE).health]).toEqual([134, 150]);
  // Back in Attack, he waits out the cooldown of the cancelled swing.
  run.yard.facts.potions[RED] = 0;
  expect(ticksOf(run, 'blow', 70, RED)).toEqual([104]);
});

test('one who dies in wind-up strikes no blow, and falls once', () => {
  const run = duel(2, { roundPause: 30 });
  run.step(43);
  run.yard.facts.health[RED] = 0;
  expect(ticksOf(run, 'death', 300)).toEqual([44]);
  expect([run.active(RED), run.facts(BLUE).health, run.metrics().blows]).toEqual([['Dead'], 150, 0]);
});

test.each([
  ['in range', () => {}, [25]],
  ['out of range', (run) => place(run, BLUE, 3.61), []],
  ['dead', (run) => (run.yard.facts.health[BLUE] = 0), []],
])('a delayed blow checks again as it lands: the focus is %s', (_, change, blows) => {
  const { when: _trigger, ...Attack } = swordsman.chart.policies.Attack;
  const run = duel(2, {}, withPolicies({ Attack }));
  run.yard.channels.focus[RED] = BLUE;
  run.step(24);
  change(run);
  expect(ticksOf(run, 'blow', 10, RED)).toEqual(blows);
});

test('blows in one tick land together, so equal fighters kill each other', () => {
  const run = duel(2, { swordHealth: 16 });
  run.step(45);
  expect([run.active(RED), run.active(BLUE)]).toEqual([['Dead'], ['Dead']]);
  expect(run.metrics()).toMatchObject({ redWins: 0, blueWins: 0, draws: 1, blows: 2 });
});

test('he patrols from his birth position toward the middle, and idles between legs', () => {
  const run = createRun(fighters, { preset: 'duel', tuning: { warningRange: 0 } });
  const changes: string[] = [];
  run.onTransition(({ agent, to }) => agent === RED && changes.push(to));
  while (changes.length < 3) run.step();
  expect(changes).toEqual(['Idle', 'Patrol', 'Idle']);
  expect(run.facts(RED).homeDistance).toBeCloseTo(5, 0);
  expect(run.yard.pose.x[RED] - run.world.homeX[RED]).toBeGreaterThan(4.5);
});

test('with no policy eligible he stands', () => {
  const { Warning, Follow } = swordsman.chart.policies;
  const run = duel(7, {}, withPolicies({ Warning, Follow }));
  expect(policyAfter(run, 30)).toBe('Follow');
  place(run, BLUE, 12);
  const x = run.yard.pose.x[RED];
  expect([policyAfter(run, 60), run.yard.pose.x[RED]]).toEqual([undefined, x]);
});

test('an archer shoots from 7 away, and his arrow flies on when he dies', () => {
  const run = duel(7, { archerShare: 100 });
  run.yard.spawn('archer', -12, 5);
  expect([policyAfter(run, 50), run.world.arrows.length]).toEqual(['Attack', 2]);
  run.yard.facts.health[RED] = 0;
  expect(ticksOf(run, 'blow', 40, RED)).toEqual([71]);
  expect([run.facts(BLUE).health, run.world.arrows.length]).toEqual([61, 0]);
});

test('a healer goes to a wounded friend, spends a potion on each healing, and stops when he has none', () => {
  const run = duel(12, { potionCount: 2, restTime: 10 });
  const healer = run.yard.spawn('healer', -6, 0);
  run.yard.facts.health[RED] = 10;
  expect([policyAfter(run, 1, healer), policyAfter(run, 65, healer)]).toEqual(['Tend', 'Heal']);
  expect(ticksOf(run, 'heal', 220, healer)).toHaveLength(2);
  expect([run.facts(RED).health, run.facts(healer).potions, run.active(healer)]).toEqual([50, 0, ['Patrol']]);
});

test('healing never passes full health', () => {
  const run = duel(12, { healAmount: 200 });
  run.yard.spawn('healer', -2, 0);
  run.yard.facts.health[RED] = 10;
  run.step(60);
  expect(run.facts(RED).health).toBe(150);
});

test('a fighter forgets a focus that is taken off the field', () => {
  const run = duel(12);
  const stranger = run.yard.spawn('swordsman', 2, 0);
  expect([policyAfter(run, 30), run.yard.channels.focus[RED]]).toEqual(['Attack', stranger]);
  run.yard.remove(stranger);
  expect([policyAfter(run, 30), run.yard.channels.focus[RED], run.metrics().blows]).toEqual(['Idle', -1, 0]);
});

test('a round ends when a camp has fallen, and after a pause all stand again where they were born', () => {
  const run = duel(2, { redStrength: 2 });
  expect(ticksOf(run, 'victory', 300)).toEqual([284]);
  expect(run.metrics()).toMatchObject({ redWins: 1, blueWins: 0 });
  expect(ticksOf(run, 'round', 165)).toEqual([464]);
  for (const id of [RED, BLUE]) expect(run.facts(id)).toMatchObject({ health: 150, homeDistance: 0 });
  expect(run.frame().extras).toMatchObject({ number: 2, standing: [1, 1] });
});

test('when time is up the camp with more health wins', () => {
  const run = duel(12, { roundLimit: 5 });
  run.yard.facts.health[RED] = 149;
  expect([ticksOf(run, 'victory', 310), run.metrics().blueWins]).toEqual([[300], 1]);
});

test('a policy group from a file takes the place of the built-in one, and can use the spare actions', () => {
  const Flee = { priority: 5.5, when: ['health', '<', 140], cooldown: 0.2, operations: [{ do: 'flee' }] };
  const Home = { priority: 5.6, when: { all: [Flee.when, ['enemyDistance', '>', 6]] }, operations: [{ do: 'goHome' }] };
  const [edited] = withPolicies({ ...swordsman.chart.policies, Flee, Home });
  const run = duel(2, {}, [readMachineFile(writeMachineFile(edited)).chart as typeof edited]);
  expect([policyAfter(run, 60), policyAfter(run, 600), run.metrics().blows]).toEqual(['Flee', 'Home', 2]);
  expect(run.facts(RED).homeDistance).toBeLessThan(0.3);
  const machine = { id: 'swordsman', initial: 'A', states: { A: {} } };
  expect(() => createRun(fighters, { machines: [machine] })).toThrow('only a policy group can take its place');
});

const [SEEDS, SECONDS] = process.env.SOAK === 'full' ? [20, 600] : [3, 240];

test(`in ${SEEDS} runs of ${SECONDS} s every policy runs, nobody is stuck, flapping is rare, and the camps win equally often`, () => {
  const total = { redWins: 0, blueWins: 0, draws: 0, longestRound: 0, flaps: 0 };
  for (let seed = 1; seed <= SEEDS; seed++) {
    const run = createRun(fighters, { seed });
    const { pose, channels, round, fighters: ids } = run.world;
    const since = ids.map(() => ({ tick: 0, x: 0, z: 0 }));
    const stuck: string[] = [];
    const flaps = new FlapDetector();
    run.onTransition((change) => flaps.note(change) && total.flaps++);
    while (run.tick < SECONDS * 60) {
      run.step(10);
      total.longestRound = Math.max(total.longestRound, (run.tick - round.startedAt) / 60);
      for (const id of ids) {
        const [x, z, last] = [pose.x[id], pose.z[id], since[id]];
        if (!channels.speed[id] || Math.hypot(x - last.x, z - last.z) > 0.5) since[id] = { tick: run.tick, x, z };
        else if (run.tick - last.tick > 300) stuck.push(`${id} is stuck at tick ${run.tick}`);
      }
    }
    expect([...stuck, ...faultsIn(run)].slice(0, 3), `seed ${seed}`).toEqual([]);
    expect(Object.values(run.stateTicks()).flatMap(Object.values)).not.toContain(0);
    for (const name of ['redWins', 'blueWins', 'draws']) total[name] += run.metrics()[name];
  }
  if (process.env.SOAK) console.log(total);
  const decided = total.redWins + total.blueWins;
  expect(decided).toBeGreaterThan((SEEDS * SECONDS) / 60);
  // Three standard deviations of a fair coin.
  expect(Math.abs(total.redWins - total.blueWins)).toBeLessThan(3 * Math.sqrt(decided));
  // A run of quick kills can look like flapping, rarely. Without the margin it happens every other minute.
  expect(total.flaps).toBeLessThan(1 + (SEEDS * SECONDS) / 1500);
  expect(total.longestRound).toBeLessThan(120);
}, 300_000);
