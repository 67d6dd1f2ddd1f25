import { treeOf } from '../../ai/machine/build-tree.ts';
import type { Chart } from '../../ai/machine/chart.ts';
import type { ExitNode, StateNode } from '../../ai/machine/tree.ts';
import type { Blueprint } from '../../ai/minds.ts';
import { isPolicyChart, rankedPolicies, type PolicyChart } from '../../ai/policy/chart.ts';
import { conditionText, guardText } from '../../ai/wording.ts';

/** A state diagram of a machine, or a flowchart of a policy group. Names appear only as labels, so any name is safe. */
export function toMermaid(chart: Blueprint): string {
  const lines = isPolicyChart(chart) ? ladder(chart) : stateDiagram(chart as Chart);
  return `${lines.join('\n  ')}\n`;
}

/** Writes as a numbered entity whatever Mermaid could take for syntax, Markdown or HTML. */
function label(text: string): string {
  return text
    .replaceAll(' <= ', ' ≤ ')
    .replaceAll(' >= ', ' ≥ ')
    .replace(
      /[^\p{L}\p{N}\p{M} ,.+=!?'()/≤≥-]|(?<=direction) |^ | $/giu,
      (character) => `#${character.codePointAt(0)};`,
    );
}

const idOf = (state: StateNode): string => `s${state.index}`;
const indent = (line: string): string => `  ${line}`;

function stateDiagram(chart: Chart): string[] {
  const { states, exits } = treeOf(chart);
  const [top] = states;
  const isTarget = exits.some(({ to }) => to.includes(top));
  const framed = top.kind === 'parallel' || isTarget;
  const anyState = exits.some(({ from }) => from === top) && !framed ? [`state "any state" as ${idOf(top)}`] : [];
  const body = framed ? declare(top, chart.id) : inside(top);
  return ['stateDiagram-v2', ...anyState, ...body, ...exits.flatMap(arrows)];
}

function declare(state: StateNode, name = state.name): string[] {
  const history = state.source.history === 'deep' ? ' (deep history)' : ' (history)';
  const note = state.kind === 'history' ? history : state.source.locked ? ' (locked)' : '';
  const head = `state "${label(name + note)}" as ${idOf(state)}`;
  if (state.children.length) return [`${head} {`, ...inside(state).map(indent), '}'];
  return state.kind === 'final' ? [head, `${idOf(state)} --> [*]`] : [head];
}

function inside(state: StateNode): string[] {
  const histories = state.histories.flatMap((history) => declare(history));
  if (state.kind === 'parallel')
    return [...histories, ...state.children.flatMap((layer, index) => [...(index ? ['--'] : []), ...declare(layer)])];
  return [...state.children.flatMap((child) => declare(child)), ...histories, `[*] --> ${idOf(state.defaults[0])}`];
}

function arrows(exit: ExitNode): string[] {
  const { source, trigger, from, to } = exit;
  const name = trigger === 'interrupt' ? `${source.name ?? ''} interrupt`.trim() : source.name;
  const text = name === undefined ? conditionText(exit) : `${name} (${conditionText(exit)})`;
  return (to.length ? to : [from]).map((target) => `${idOf(from)} --> ${idOf(target)} : ${label(text)}`);
}

function ladder(chart: PolicyChart): string[] {
  const rungs = rankedPolicies(chart).flatMap(([name, { priority, when }], rank) => [
    `t${rank}(["${label(when === undefined ? 'always' : guardText(when))}"]) -->|yes| p${rank}["${label(`${name} (${priority})`)}"]`,
    ...(rank ? [`t${rank - 1} -->|no| t${rank}`] : []),
  ]);
  return ['flowchart TD', ...rungs];
}
