import { resolve } from 'node:path';
import { InputError } from '../core/input-error.ts';
import { finish } from '../core/slices.ts';
import { TICKS_PER_SECOND } from '../core/ticks.ts';
import { parseNumber } from '../core/typed-number.ts';
import { createRun, type Run } from '../sim/run.ts';
import { writingFile } from './files.ts';
import { findScenario } from './find-scenario.ts';
import { printable, printJson, printTable } from './output.ts';
import { setupFrom, ticksFrom, type SetupOptions } from './setup-options.ts';

interface RunOptions extends SetupOptions {
  seed: string;
  seconds?: string;
  transitions?: string;
  record?: string;
  json?: boolean;
}

/** Lines are written in pieces of about this many characters. */
const PIECE = 1 << 16;

export async function runScenario(name: string, options: RunOptions): Promise<void> {
  const scenario = await findScenario(name);
  const ticks = ticksFrom(options.seconds, scenario);
  const run = createRun(scenario, { ...setupFrom(options, scenario), seed: parseNumber(options.seed, '--seed') });
  const { transitions, record } = options;
  if (record !== undefined && transitions !== undefined && resolve(record) === resolve(transitions))
    throw new InputError('--record and --transitions need a file each.');
  const play = (): Promise<void> | void => (record === undefined ? run.step(ticks) : playAndRecord(run, ticks, record));
  await (transitions === undefined ? play() : writingFile(transitions, (write) => playAndLog(run, play, write)));
  for (const warning of run.warnings) console.error(`warning: ${printable(warning)}`);
  report(run, options.json);
}

async function playAndRecord(run: Run, ticks: number, path: string): Promise<void> {
  const { recording } = await import('../sim/sharing/write-recording.ts');
  await writingFile(path, async (write) =>
    write(new Uint8Array(await (await finish(recording(run, ticks))).arrayBuffer())),
  );
}

async function playAndLog(run: Run, play: () => Promise<void> | void, write: (text: string) => void): Promise<void> {
  let piece = '';
  run.onTransition(({ tick, agent, machine, from, to, name, facts }) => {
    // JSON has no Infinity, so "nothing in range" comes out as null.
    piece += `${JSON.stringify({ tick, agent, machine, from, to, name, facts })}\n`;
    if (piece.length < PIECE) return;
    write(piece);
    piece = '';
  });
  await play();
  write(piece);
}

function report(run: Run, json: boolean | undefined): void {
  const result = {
    scenario: run.scenario.id,
    seed: run.setup.seed,
    ticks: run.tick,
    hash: run.hash(),
    metrics: run.metrics(),
    states: run.stateTicks(),
  };
  if (json) return printJson(result);
  const seconds = (ticks: number): number => Number((ticks / TICKS_PER_SECOND).toFixed(1));
  console.log(
    `${result.scenario}, seed ${result.seed}: ${result.ticks} ticks (${seconds(result.ticks)} s), hash ${result.hash}\n`,
  );
  printTable(['metric', 'value'], Object.entries(result.metrics));
  console.log();
  printTable(
    ['machine', 'state', 'agent-seconds'],
    Object.entries(result.states).flatMap(([machine, states]) =>
      Object.entries(states).map(([path, ticks]) => [machine, path, seconds(ticks)]),
    ),
  );
}
