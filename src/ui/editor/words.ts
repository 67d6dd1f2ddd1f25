// The names that a guard or an action may use at one place in a chart.
import { callsIn } from '../../ai/calls.ts';
import { callsOfChart } from '../../ai/files/machine-file.ts';
import { treeOf } from '../../ai/machine/build-tree.ts';
import type { Chart } from '../../ai/machine/chart.ts';
import { Draft } from '../../ai/machine/draft.ts';
import { findState } from '../../ai/machine/targets.ts';
import type { StateNode } from '../../ai/machine/tree.ts';
import type { Blueprint } from '../../ai/minds.ts';
import { isPolicyChart, type PolicyChart } from '../../ai/policy/chart.ts';
import type { FactTable } from '../../ai/vocabulary.ts';
import type { TuningTable } from '../../core/tuning.ts';
import type { Editor } from './editor.ts';

export interface Words {
  facts: FactTable;
  variables: string[];
  tuning: TuningTable;
  /** Each action, with the argument that it starts with. */
  actions: Map<string, { argument: unknown; builtIn: boolean }>;
  /** The paths of the states that an agent can be in, or the names of the policies. */
  states: string[];
  /** From a state's name as written here to its path, and back. */
  pathOf(name: string): string;
  nameOf(path: string): string;
}

/** `path` is that of a state; a policy group has the same words throughout. */
export function wordsAt({ role, run }: Editor, path: string): Words {
  const { definition, minds } = role.value;
  const { chart } = minds;
  const { setting } = run.scenario;
  const place = isPolicyChart(chart) ? inPolicies(chart) : inMachine(chart as Chart, path);
  const examples = new Map(callsOf(definition.chart) as [string, unknown][]);
  const variable = place.variables.length ? { [place.variables[0]]: 1 } : undefined;
  const builtIn = Object.entries({
    set: variable,
    add: variable,
    ...(!isPolicyChart(chart) && { finish: 1, raise: 'event', send: 'event', fire: 'Exit' }),
  }).filter(([, argument]) => argument !== undefined);
  const tuning = Object.entries({ ...setting.tuning, ...chart.tuning }).filter(([, spec]) => !spec.restarts);
  return {
    ...place,
    facts: { ...(definition.chart.facts ?? setting.facts), ...chart.facts },
    tuning: Object.fromEntries(tuning),
    actions: new Map<string, { argument: unknown; builtIn: boolean }>([
      ...builtIn.map(([name, argument]) => [name, { argument, builtIn: true }] as const),
      ...Object.keys(definition.actions).map(
        (name) => [name, { argument: examples.get(name), builtIn: false }] as const,
      ),
    ]),
  };
}

type Place = Pick<Words, 'variables' | 'states' | 'pathOf' | 'nameOf'>;

function inPolicies({ variables = {}, policies }: PolicyChart): Place {
  return { variables: Object.keys(variables), states: Object.keys(policies), pathOf: String, nameOf: String };
}

function inMachine(chart: Chart, path: string): Place {
  const tree = treeOf(chart);
  const state = tree.byPath.get(path)!;
  const dataFrom = ({ source, parent }: StateNode): string[] =>
    parent ? [...dataFrom(parent), ...Object.keys(source.data ?? {})] : Object.keys(chart.variables ?? {});
  return {
    variables: dataFrom(state),
    states: tree.states.filter(({ parent, kind }) => parent && kind !== 'history').map((other) => other.path),
    pathOf: (name) => findState(tree, state, name, '').path,
    nameOf(target) {
      const draft = new Draft(chart);
      return draft.nameOf(draft.at(target), draft.at(path));
    },
  };
}

function callsOf(chart: Blueprint): ReturnType<typeof callsIn> {
  if (!isPolicyChart(chart)) return callsOfChart(chart as Chart);
  return Object.values(chart.policies)
    .flatMap(({ act, operations = [] }) => [act, ...operations.flatMap((operation) => [operation.do, operation.stop])])
    .flatMap(callsIn);
}
