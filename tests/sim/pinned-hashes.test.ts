// After a deliberate change of rules, run this with `-u`.
import { expect, test } from 'vitest';
import { computeHashes } from './pinned-hashes.ts';

test('every scenario and preset gives its pinned hash', async () => {
  await expect(`${JSON.stringify(await computeHashes(), null, 2)}\n`).toMatchFileSnapshot('pinned-hashes.json');
});
