import { expect, test } from 'vitest';
import { bundleOf } from './bundle.ts';

test('the machine runtime brings no library, editing or file reading along, and stays under 10 kB gzipped', async () => {
  const { bytes, modules } = await bundleOf('defineMachine', '/src/ai/index.ts');
  expect(
    modules.filter((id) => /node_modules|\/files\/|edit|migrate|policy/.test(id.replace(process.cwd(), ''))),
  ).toEqual([]);
  expect(bytes).toBeGreaterThan(1000);
  expect(bytes).toBeLessThan(10_000);
});
