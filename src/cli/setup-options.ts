import type { Command } from 'commander';
import { InputError, quote } from '../core/input-error.ts';
import { toTicks } from '../core/ticks.ts';
import { parseNumber } from '../core/typed-number.ts';
import type { Scenario } from '../sim/scenario.ts';
import type { Setup } from '../sim/setup.ts';
import { loadMachineFile } from './files.ts';

const DEFAULT_SECONDS = 60;
/** A week. */
const MAX_SECONDS = 604_800;

export interface SetupOptions {
  preset?: string;
  set?: string[];
  machine?: string[];
}

/** For an option that may be given more than once. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** The options of every command that sets up a run. */
export function withSetupOptions(command: Command): Command {
  return command
    .option('--preset <name>', 'start from a preset')
    .option('--set <name=value>', 'set a tuning value; may be repeated', collect)
    .option('--machine <file>', 'use an edited machine in place of the one with its id; may be repeated', collect);
}

/** Splits `name=value`. */
export function splitAssignment(text: string, option: string): [name: string, value: string] {
  const at = text.indexOf('=');
  if (at < 1) throw new InputError(`${option} takes name=value, not ${quote(text)}.`);
  return [text.slice(0, at).trim().normalize(), text.slice(at + 1)];
}

export function setupFrom({ preset, set = [], machine = [] }: SetupOptions): Setup {
  const tuning = set
    .map((text) => splitAssignment(text, '--set'))
    .map(([name, value]) => [name, parseNumber(value, name)]);
  return { preset, tuning: Object.fromEntries(tuning), machines: machine.map((path) => loadMachineFile(path).chart) };
}

/** Seconds that a user gave, as ticks. */
export function parseDuration(text: string, what: string): number {
  const seconds = parseNumber(text, what);
  if (seconds >= 0 && seconds <= MAX_SECONDS) return toTicks(seconds);
  throw new InputError(`${what} must be from 0 to ${MAX_SECONDS}, not ${seconds}.`);
}

/** The length of a run: `--seconds`, or the scenario's own. */
export function ticksFrom(seconds: string | undefined, scenario: Scenario): number {
  return seconds === undefined ? toTicks(scenario.seconds ?? DEFAULT_SECONDS) : parseDuration(seconds, '--seconds');
}
