import { readFormat } from '../../core/file-format.ts';
import { InputError, quote } from '../../core/input-error.ts';
import { checkSize, parseJsonText } from '../../core/json-text.ts';
import { checkShape } from '../../core/shape.ts';
import { builtInActions, callsIn } from '../calls.ts';
import { treeOf } from '../machine/build-tree.ts';
import type { Chart } from '../machine/chart.ts';
import { machineFrom, type Machine } from '../machine/define-machine.ts';
import { isPolicyChart, type PolicyChart } from '../policy/chart.ts';
import type { ActionTable } from '../vocabulary.ts';
import { chartSchema } from './chart-schema.ts';
import { chartFromXState, isOwnExport } from './from-xstate.ts';
import { policyChartSchema } from './policy-schema.ts';

export const MACHINE_FORMAT = { format: 'stateyard-machine', version: 1 } as const;
export const MAX_MACHINE_BYTES = 10e6;

export interface MachineFile {
  chart: Chart | PolicyChart;
  /** Whose names the actions have. An XState config that we exported keeps ours. */
  dialect: 'stateyard' | 'xstate';
}

/** Reads a machine file, ours or XState 5's JSON config. `label` names it in errors. */
export function readMachineFile(text: string, label = 'The machine file'): MachineFile {
  checkSize(text.length, MAX_MACHINE_BYTES, label);
  const json = parseJsonText(text, label);
  if (Object(json).format === undefined) {
    const chart = checkShape(chartSchema, chartFromXState(json, label), label);
    return { chart, dialect: isOwnExport(json) ? 'stateyard' : 'xstate' };
  }
  const rest = readFormat(json, MACHINE_FORMAT, label);
  const schema = rest.type === 'policies' || 'policies' in rest ? policyChartSchema : chartSchema;
  return { chart: checkShape(schema, rest, label), dialect: 'stateyard' };
}

export function writeMachineFile(chart: Chart | PolicyChart): string {
  return `${JSON.stringify({ ...MACHINE_FORMAT, ...chart }, null, 2)}\n`;
}

/** A file's machine, to run apart from any scenario: an action that is unknown here only reports its name. */
export function standAlone({ chart, dialect }: MachineFile, onAction: (name: string) => void = () => {}): Machine {
  if (isPolicyChart(chart))
    throw new InputError(
      `${quote(chart.id)} is a policy group, which takes no events. Run it in its scenario with --machine.`,
    );
  const names = callsOfChart(chart).map(([name]) => name);
  // In an XState config, an action called "fire" is the author's own.
  const unknown = names.filter((name) => dialect === 'xstate' || !Object.hasOwn(builtInActions, name));
  const actions: ActionTable = Object.fromEntries(unknown.map((name) => [name, () => onAction(name)]));
  return machineFrom(chart, actions);
}

/** Every call of an action anywhere in a machine. */
export function callsOfChart(chart: Chart): ReturnType<typeof callsIn> {
  const { states, exits } = treeOf(chart);
  return [
    ...states.flatMap(({ source }) => [source.enter, source.act, source.leave]),
    ...exits.map(({ source }) => source.do),
  ].flatMap(callsIn);
}
