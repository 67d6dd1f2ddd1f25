// After changing an exercise's machine, run this with `-u`. The exercises themselves are run in tests/package.test.ts.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readMachineFile } from '../../src/ai/files/machine-file.ts';
import { writeLink } from '../../src/sim/sharing/link.ts';

const SCENARIOS = { '1-restless-troll': 'troll', '2-peaceful-tank': 'tanks', '3-exploding-wreck': 'tanks' };

test("each exercise's link holds the machine in its file", async () => {
  const links = Object.entries(SCENARIOS).map(([name, scenario]) => {
    const { chart } = readMachineFile(readFileSync(`exercises/${name}.machine.json`, 'utf8'));
    return `[${name}]: http://localhost:5173/${writeLink({ scenario, setup: { machines: [chart] }, tick: 0 })}\n`;
  });
  const page = readFileSync('docs/exercises.md', 'utf8').replace(/^\[.*\]: .*\n/gm, '');
  await expect(page + links.join('')).toMatchFileSnapshot('../../docs/exercises.md');
});
