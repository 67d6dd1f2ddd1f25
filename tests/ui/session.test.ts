import { afterEach, expect, test, vi } from 'vitest';
import { tanks } from '../../src/scenarios/tanks/index.ts';
import { Address } from '../../src/ui/address.ts';
import { addViewFolder } from '../../src/ui/gui/view-folder.ts';
import { Meter } from '../../src/ui/meter.ts';
import { Session } from '../../src/ui/session.ts';

afterEach(() => vi.unstubAllGlobals());

/** Opens the page's session, with these settings stored by an earlier visit. */
async function visit(settings) {
  const stored = { text: JSON.stringify({ version: 1, ...settings }) };
  vi.stubGlobal('location', { search: '', hash: '' });
  vi.stubGlobal('window', { localStorage: { getItem: () => stored.text, setItem: (_, text) => (stored.text = text) } });
  const session = new Session([{ id: 'tanks', load: () => tanks }]);
  const address = new Address(session);
  await address.start();
  return { session, address, stored };
}

test.each([
  ['preset', { preset: 'renamed', tuning: { sightRange: 250 } }],
  ['value', { tuning: { tankCount: 2.5, sightRange: 250 } }],
])('a stored %s that the scenario no longer takes does not cost the other settings', async (_, settings) => {
  const { session, address, stored } = await visit(settings);
  expect([session.run.tuning.sightRange, session.notice.value]).toEqual([250, undefined]);
  session.tune({ sightRange: 260 });
  address.remember();
  expect(JSON.parse(stored.text).tuning).toEqual({ sightRange: 260 });
});

test('a stored preset that the scenario still has is kept', async () => {
  expect((await visit({ preset: 'classic', tuning: {} })).session.run.setup.preset).toBe('classic');
});

test('the overlay checkboxes follow when a link or recording puts the overlays back', async () => {
  const { session } = await visit({ tuning: {} });
  const controls = {};
  const add = (object, property) => ({
    object,
    property,
    domElement: {},
    getValue: () => object[property],
    name(label) {
      return (controls[label] = this);
    },
    onChange() {
      return this;
    },
    updateDisplay() {},
  });
  session.overlays.value = { badges: false };
  const refresh = addViewFolder({ addFolder: () => ({ add }) }, { session, meter: new Meter() });
  expect(controls['State badges'].getValue()).toBe(false);
  await session.open('tanks', () => ({}));
  refresh();
  expect(controls['State badges'].getValue()).toBe(true);
});
