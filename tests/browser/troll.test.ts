import { afterAll, expect, test } from 'vitest';
import { startSandbox } from './driver.ts';

const sandbox = await startSandbox();
afterAll(() => sandbox.close());

test('a person calms Tom by dragging the knight off, and flips the threat with Enter or the checkbox', async () => {
  const { page, step, pixelOf, errors, close } = await sandbox.open('?scenario=troll&paused=1');
  const shows = (path) => page.locator(`.state-graph .state.active[data-path="${path}"]`).waitFor();
  const knight = await pixelOf(1);
  await page.mouse.move(knight.x, knight.y - 10);
  await page.mouse.down();
  await page.mouse.move(knight.x - 170, knight.y + 60, { steps: 3 });
  await page.mouse.up();
  await step(60);
  await shows('Sleep');
  expect(await page.evaluate(() => window.stateyard.run.facts(0).threatened)).toBe(0);

  const checkbox = page.getByLabel('Flip the threat');
  await page.keyboard.press('Enter');
  await step(60);
  await shows('RunAway');
  await expect.poll(() => checkbox.isChecked()).toBe(true);
  await checkbox.click();
  await step(60);
  await shows('Sleep');
  expect(errors).toEqual([]);
  await close();
});
