import { expect, test } from 'vitest';
import { Clips } from '../../src/ai/clips.ts';
import { createStore } from '../support/store.ts';

const table = {
  idle: { seconds: 1, loop: true },
  walk: { seconds: 0.5, loop: true, events: { left: 0, right: 0.25, round: 0.5 } },
  swing: { seconds: 1, events: { late: 0.41, start: 0, strike: 0.4, end: 1 } },
  lunge: { seconds: 2, rootMotion: [{ from: 0.25, to: 0.75, speed: 4 }] },
};

/** Plays a clip for some ticks, and lists what its agent was told, and when. */
function play(name, ticks, rate = 1) {
  const store = createStore();
  const clips = new Clips(table, store);
  const id = store.add(0, 0);
  const [told, speeds] = [[], []];
  clips.play(id, name);
  for (let tick = 1; tick <= ticks; tick++) {
    clips.advance(
      id,
      { raise: (event) => told.push(`${event}@${tick}`), finish: () => told.push(`done@${tick}`) },
      rate,
    );
    speeds.push(clips.rootSpeed[id]);
  }
  return { clips, id, told, speeds, pose: store.pose };
}

test('a new entity plays the first clip', () => {
  const store = createStore();
  expect(new Clips(table, store).current(store.add(0, 0))).toBe('idle');
});

test('each event is raised once, on its tick, and the clip finishes once', () => {
  expect(play('swing', 200).told).toEqual(['start@1', 'strike@24', 'late@25', 'end@60', 'done@60']);
});

test('a fast clip skips no event and keeps their order', () => {
  expect(play('swing', 20, 13).told).toEqual(['start@1', 'strike@2', 'late@2', 'end@5', 'done@5']);
});

test('a loop raises its events once a round and never finishes', () => {
  expect(play('walk', 60).told).toEqual(['left@1', 'right@15', 'round@30', 'left@31', 'right@45', 'round@60']);
});

test.each([0.7, 1.3, 7, 29])('at rate %s a loop loses and repeats no event where it wraps', (rate) => {
  const { told } = play('walk', Math.floor(310 / rate), rate);
  expect(told.filter((entry) => entry.startsWith('right'))).toHaveLength(10);
});

test('a clip holds its last pose once it has ended', () => {
  expect([59, 60, 99].map((ticks) => play('swing', ticks)).map(({ clips, id }) => clips.hasEnded(id))).toEqual([
    false,
    true,
    true,
  ]);
  expect(play('swing', 99).pose.clipTime[0]).toBe(60);
});

test('play starts a clip again, and keepPlaying does not', () => {
  const { clips, id, pose } = play('swing', 10);
  clips.keepPlaying(id, 'swing');
  expect(pose.clipTime[id]).toBe(10);
  clips.play(id, 'swing');
  expect(pose.clipTime[id]).toBe(0);
});

test.each([1, 1.5])('at rate %s root motion covers its whole distance, without a jerk, and comes to rest', (rate) => {
  const { speeds } = play('lunge', 120, rate);
  expect(speeds.reduce((sum, speed) => sum + speed) / 60).toBeCloseTo(2, 2);
  expect(speeds.find((speed) => speed > 0)).toBeCloseTo((4 * rate) / 6);
  expect([speeds[5], speeds.at(-1)]).toEqual([0, 0]);
});
