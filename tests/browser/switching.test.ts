import { afterAll, expect, test } from 'vitest';
import { catalog } from '../../src/scenarios/catalog.ts';
import { startSandbox } from './driver.ts';

const sandbox = await startSandbox();
afterAll(() => sandbox.close());

test("switching scenarios 50 times leaves the renderer's geometries, textures and programs where they began", async () => {
  const { page, errors, close } = await sandbox.open(`?scenario=${catalog[0].id}&paused=1`, {
    // They hold programs and textures of their own.
    shadows: true,
    // Software WebGL pays by the pixel.
    viewport: { width: 400, height: 300 },
  });
  const held = () =>
    page.evaluate(() => {
      const { memory, programs } = window.stateyard.stage.renderer.info;
      return { ...memory, programs: programs.length };
    });
  async function switchTo({ id, title }) {
    await page.locator('nav').getByRole('button', { name: title }).dispatchEvent('click');
    await page.waitForFunction((wanted) => {
      const { run, stage } = window.stateyard;
      return run.scenario.id === wanted && stage.picture.frame.legend === run.frame().legend;
    }, id);
  }

  const atStart = await held();
  const others = catalog.slice(1);
  for (let switches = 1; switches < 50; switches++) {
    await switchTo(others[switches % others.length]);
    // Into the action, so that what only a fight shows is drawn too.
    await page.evaluate(() => window.stateyard.run.step(400));
    await page.waitForFunction(() => window.stateyard.stage.picture.frame.tick === 400);
  }
  await switchTo(catalog[0]);
  expect(atStart.geometries).toBeGreaterThan(5);
  expect(await held()).toEqual(atStart);
  expect(errors).toEqual([]);
  await close();
}, 900_000);
