// The built command from start to exit, against a Node that does nothing and a script that asks the library the same.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { writeMachineFile } from '../../src/ai/files/machine-file.ts';
import { figure, printTable, race } from './timing.ts';

const ROUNDS = 7;
const STATES = 10_000;
const DOOR = 'assets/machines/door.machine.json';

const folder = mkdtempSync(join(tmpdir(), 'stateyard-'));
const ring = join(folder, 'ring.machine.json');
const states = Array.from({ length: STATES }, (_, at) => [
  `s${at}`,
  { exits: [{ on: 'push', to: `s${(at + 1) % STATES}` }] },
]);
writeFileSync(ring, writeMachineFile({ id: 'ring', initial: 's0', states: Object.fromEntries(states) }));

// Through the catalog a script loads one scenario, as the command does.
const scenario = (id) => `
  import { catalog } from 'stateyard/catalog';
  const { ${id}: scenario } = await catalog.find(({ id }) => id === '${id}').load();`;
const run = (id, setup, ticks) => `${scenario(id)}
  import { createRun } from 'stateyard';
  const run = createRun(scenario, ${JSON.stringify(setup)});
  run.step(${ticks});
  console.log(run.hash());`;
const file = (path) => `
  import { readFileSync } from 'node:fs';
  import { machineFrom, readMachineFile } from 'stateyard/ai';
  const { chart } = readMachineFile(readFileSync(${JSON.stringify(path)}, 'utf8'));`;
const trace = (path) => `${file(path)}
  const actions = { rattle() {}, creak() {}, slam() {}, splinter() {} };
  const agents = machineFrom(chart, actions).createAgents({ count: 1 });
  agents.send(0, 'push');
  console.log(agents.active(0));`;
const mermaid = (chart) => `
  import { exportChart } from 'stateyard';
  console.log(exportChart(${chart}, 'mermaid'));`;

const CASES = [
  ['--help'],
  ['list', "import * as all from 'stateyard/scenarios'; console.log(Object.keys(all));"],
  ['run troll --seconds 1', run('troll', {}, 60)],
  ['run guards --seconds 1', run('guards', {}, 60)],
  ['run tanks --preset war --seconds 20', run('tanks', { preset: 'war' }, 1200)],
  ['trace DOOR --events push', trace(DOOR)],
  ['trace RING --events push', trace(ring)],
  ['export troll --to mermaid', scenario('troll') + mermaid('scenario.machines[0].chart')],
  ['export RING --to mermaid', file(ring) + mermaid('chart')],
];

const node = (args) => () => execFileSync(process.execPath, args, { stdio: ['ignore', 'ignore', 'pipe'] });

try {
  await build({ configFile: 'vite.library.config.ts', logLevel: 'warn' });
  const rows = CASES.map(([line, script]) => {
    const args = line.split(' ').map((word) => ({ DOOR, RING: ring })[word] ?? word);
    const scripts = script ? [['--input-type=module', '-e', script]] : [];
    const [bare, command, library] = race([['-e', '0'], ['dist/lib/cli.js', ...args], ...scripts].map(node), ROUNDS);
    return [line, figure(command), figure(command / bare), library ? figure(command / library) : '–'];
  });
  console.log(`DOOR is ${DOOR}, and RING has ${STATES.toLocaleString('en')} states. The median of ${ROUNDS}\n`);
  printTable(['stateyard …', 'ms', 'against node -e 0', 'against the library'], rows);
} finally {
  rmSync(folder, { recursive: true });
}
