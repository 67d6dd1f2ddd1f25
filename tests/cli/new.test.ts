// The project that `new` makes is tried in tests/package.test.ts.
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expectRefusal, scratchFiles } from './stateyard.ts';

const file = scratchFiles();

test('new leaves a folder that is in use as it was', async () => {
  const notes = file('notes.txt', 'mine');
  await expectRefusal(['new', file('')], /is not empty/);
  await expectRefusal(['new', notes], /Cannot make .*notes\.txt/);
  expect(readdirSync(file(''))).toEqual(['notes.txt']);
});
