import { runInNewContext } from 'node:vm';
import { expect, test, vi } from 'vitest';
import { defineMachine } from '../../src/ai/index.ts';
import { bundleOf } from './bundle.ts';

test('the machine runtime brings no library, editing or file reading along, and stays under 8 kB gzipped', async () => {
  const { bytes, modules } = await bundleOf('defineMachine', '/src/ai/index.ts');
  expect(
    modules.filter((id) => /node_modules|\/files\/|edit|migrate|policy/.test(id.replace(process.cwd(), ''))),
  ).toEqual([]);
  expect(bytes).toBeGreaterThan(1000);
  expect(bytes).toBeLessThan(8000);
});

const misspelt = { initial: 'Idle', states: { Idle: { exits: [{ on: 'go', to: 'Idel' }] } } };
const endless = {
  initial: 'A',
  states: { A: { exits: [{ always: true, to: 'B' }] }, B: { exits: [{ always: true, to: 'A' }] } },
};

async function inProduction(names) {
  const game = { console, structuredClone };
  runInNewContext((await bundleOf(names, '/src/ai/index.ts')).code, game);
  return game.kept;
}

test('in a production bundle a machine runs, and an endless loop still stops with an error', async () => {
  const [define] = await inProduction('defineMachine');
  const states = { Shut: { exits: [{ on: 'push', to: 'Open' }] }, Open: {} };
  const doors = define({ initial: 'Shut', states }).createAgents({ count: 2 });
  doors.send(1, 'push');
  expect([...doors.active(0), ...doors.active(1)]).toEqual(['Shut', 'Open']);
  expect(() => define(endless).createAgents({ count: 1 })).toThrow('an endless loop');
});

test('in a production bundle, charts from data and edits keep every check and message', async () => {
  const [define, machineFrom, editAgents] = await inProduction('defineMachine, machineFrom, editAgents');
  expect(() => machineFrom({ id: 'm', ...misspelt })).toThrow('unknown state "Idel". Did you mean "Idle"?');
  expect(() => machineFrom({ id: 'm', ...endless }).createAgents({ count: 1 })).toThrow(/through "[AB]", "[AB]"/);
  const agents = define({ initial: 'Idle', states: { Idle: {} } }).createAgents({ count: 1 });
  const edit = { op: 'addExit', from: 'Idle', exit: { when: 'hungry', to: 'Idle' } };
  expect(() => editAgents(agents, edit)).toThrow('unknown fact "hungry"');
});

test('a browser with no bundler, and so no `process`, keeps the checks', () => {
  vi.stubGlobal('process', undefined);
  let message;
  try {
    defineMachine(misspelt);
  } catch (error) {
    message = error.message;
  }
  vi.unstubAllGlobals();
  expect(message).toContain('Did you mean "Idle"?');
});
