// Vitest files that reproduce a moment. Every name goes in as a JSON string, so a user's text never becomes code.
import { clockText } from '../core/ticks.ts';
import type { Run } from '../sim/run.ts';
import { setupUpTo } from '../sim/sharing/shared-run.ts';
import type { FlapReport } from './flap-remedy.ts';
import type { Flap, FlapLimit } from './flapping.ts';

/** Where the test imports the scenario from, unless its listing says otherwise. */
const BUILT_IN = 'stateyard/scenarios';

const literal = (value: unknown): string =>
  JSON.stringify(value).replace(/[\u2028\u2029]/g, (character) => `\\u${character.charCodeAt(0).toString(16)}`);

/** A test that the agent is, at the run's present tick, in the states that it is in now. */
export function momentTest(run: Run, agent: number, source = BUILT_IN): string {
  const states = run.active(agent);
  const title = `agent ${agent} is in ${states.join(' and ')} at ${clockText(run.tick)}`;
  const checks = states.map((state) => `expectState(run, ${agent}, ${literal(state)});`);
  return testFile(run, run.tick, source, ['expectState'], title, [`run.step(${run.tick});`, ...checks]);
}

/** A test that fails while the agent flaps in that stretch. */
export function flapTest(
  run: Run,
  { agent, states }: Flap,
  report: FlapReport,
  limit: FlapLimit,
  source = BUILT_IN,
): string {
  const { first, last, fix } = report;
  const title = `agent ${agent} does not flap between ${states.join(' and ')} at ${clockText(first)}`;
  return testFile(run, last, source, ['flapsIn'], title, [
    `run.step(${first});`,
    ...(fix ? [`// This makes it pass: run.set(${literal(fix.name)}, ${fix.value});`] : []),
    `expect(flapsIn(run, ${last - first}, { agent: ${agent}, reversals: ${limit.reversals}, seconds: ${limit.seconds} })).toEqual([]);`,
  ]);
}

function testFile(run: Run, tick: number, source: string, tools: string[], title: string, steps: string[]): string {
  const { id } = run.scenario;
  const { commands = [], ...setup } = setupUpTo(run, tick);
  // Of several values that a slider or control took between two ticks, only the last counts.
  const counted = commands.filter((command, index) => {
    const next = commands[index + 1];
    return !(
      'value' in command &&
      next?.type === command.type &&
      next.tick === command.tick &&
      next.name === command.name
    );
  });
  const given = Object.entries(setup).map(([name, value]) => `${name}: ${literal(value)}`);
  return [
    `import { ${tools.includes('flapsIn') ? 'expect, ' : ''}test } from "vitest";`,
    'import { createRun } from "stateyard";',
    `import { ${tools.join(', ')} } from "stateyard/testing";`,
    `import { ${source === BUILT_IN ? (/^[a-z]+$/i.test(id) ? id : literal(id)) : 'default'} as scenario } from ${literal(source)};`,
    '',
    `test(${literal(title)}, () => {`,
    `  const run = createRun(scenario, { ${[...given, ...(counted.length ? ['commands: commands()'] : [])].join(', ')} });`,
    ...steps.map((step) => `  ${step}`),
    '});',
    ...(counted.length
      ? [
          '',
          'function commands(): StampedCommand[] {',
          '  return [',
          ...counted.map((command) => `    ${literal(command)},`),
          '  ];',
          '}',
        ]
      : []),
    '',
  ]
    .join('\n')
    .replace('{ createRun }', counted.length ? '{ createRun, type StampedCommand }' : '$&');
}
