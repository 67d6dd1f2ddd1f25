import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readPreset, writePreset } from '../../src/sim/preset-file.ts';

const sample = JSON.parse(readFileSync(new URL('samples/version-1.preset.json', import.meta.url), 'utf8'));

test('a version 1 preset reads, and is written back the same', () => {
  const preset = readPreset(sample, 'p.json');
  expect(preset).toEqual({ scenario: 'troll', name: 'Très nerveux', tuning: { thinkTime: 0.25, threatRange: 9 } });
  expect(JSON.parse(writePreset(preset))).toEqual(sample);
});

test.each([
  [{ version: 2 }, /version 2.*Update Stateyard/],
  [{ version: '1' }, /to the number 1/],
  [{ name: ' ' }, /needs a name/],
  [{ format: 'stateyard-machine' }, /not a Stateyard preset/],
  [{ tuning: { thinkTime: '1' } }, /tuning\.thinkTime/],
  [{ tunning: {} }, /Did you mean "tuning"/],
])('a preset with %j is refused', (change, message) => {
  expect(() => readPreset({ ...sample, ...change }, 'p.json')).toThrow(message);
});
