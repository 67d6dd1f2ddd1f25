import { afterAll, expect, test } from 'vitest';
import { startSandbox } from './driver.ts';

const sandbox = await startSandbox();
afterAll(() => sandbox.close());

const PATIENCE = { timeout: 60_000 };

test('a person takes the point guard, runs, and scores from behind the arc with the power bar', async () => {
  const { page, step, errors, close } = await sandbox.open('?scenario=basketball&preset=training&seed=1&paused=1');
  const player = () =>
    page.evaluate(() => {
      const { run } = window.stateyard;
      return { states: run.active(0), z: run.yard.pose.z[0], power: run.yard.channels.power[0] };
    });
  const start = await player();
  await page.keyboard.down('w');
  await step(12);
  await page.keyboard.up('w');
  await step(20);
  const set = await player();
  expect(set.states).toEqual(['AI.Manual', 'Body.Free.Dribble']);
  expect(set.z).toBeLessThan(start.z - 0.3);

  await page.keyboard.down('Space');
  await step(41);
  expect(await player()).toMatchObject({ states: ['AI.Manual', 'Body.Gather'], power: expect.closeTo(0.75, 1) });
  await page.keyboard.up('Space');
  await step(140);
  await expect.poll(() => page.locator('.hoops-score').textContent(), PATIENCE).toBe('Home2Drill1 of 1');
  expect(await page.locator('.hoops output').textContent()).toBe('Home PG · jumpshot for 2');
  expect(errors).toEqual([]);
  await close();
});

test('the scoreboard, box score and shot chart follow a game to its end', async () => {
  const { page, step, errors, close } = await sandbox.open('?scenario=basketball&seed=2&paused=1');
  await page.getByText('Box score and shot chart').click();
  await page.locator('.hoops table').waitFor();
  const { homePoints, awayPoints, shots } = await page.evaluate(() => {
    const { run } = window.stateyard;
    while (!run.metrics().finished) run.step();
    return { ...run.metrics(), shots: run.world.game.shots.length };
  });
  await step(1);
  const winner = homePoints > awayPoints ? 'Home' : 'Away';
  await expect.poll(() => page.locator('.hoops output').allTextContents(), PATIENCE).toEqual([`${winner} wins`]);
  expect(await page.locator('.hoops-score b').allTextContents()).toEqual([homePoints, awayPoints].map(String));
  const points = (await page.locator('.hoops tr td:nth-child(3)').allTextContents()).map(Number);
  expect(points[0] + points[1] + points[2]).toBe(homePoints);
  // Besides the lines and the ring.
  expect(await page.locator('.hoops svg > *').count()).toBe(shots + 2);
  expect(errors).toEqual([]);
  await close();
});
