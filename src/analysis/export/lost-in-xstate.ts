import { callsOfChart } from '../../ai/files/machine-file.ts';
import { treeOf } from '../../ai/machine/build-tree.ts';
import type { Chart } from '../../ai/machine/chart.ts';
import type { ExitNode } from '../../ai/machine/tree.ts';
import { layersCrossedBy, leadsToHistory, lineOf } from '../moves.ts';

/** The features of this chart that its XState config records, but that XState will not act on as we do. */
export function lostInXState(chart: Chart): string[] {
  const { states, exits } = treeOf(chart);
  const features = {
    act: states.some(({ source }) => source.act !== undefined),
    locked: states.some(({ source }) => source.locked),
    data: states.some(({ source }) => Object.keys(source.data ?? {}).length),
    thinkEvery: chart.thinkEvery !== undefined,
    timeInState: JSON.stringify(exits.map(({ source }) => source.when)).includes('["timeInState",'),
    finish: callsOfChart(chart).some(([name]) => name === 'finish'),
    // There it would also hear every tick.
    '"*" exits': exits.some(({ event }) => event === '*') && exits.some(isPolled),
    'nested interrupts': hasTangledInterrupts(exits),
  };
  return Object.entries(features).flatMap(([name, isUsed]) => (isUsed ? name : []));
}

function isPolled({ trigger }: ExitNode): boolean {
  return trigger === 'tick' || trigger === 'interrupt';
}

/** Guards can rank an interrupt above the exits inside its state, but not above those beside or around it. */
function hasTangledInterrupts(exits: ExitNode[]): boolean {
  const interrupts = exits.filter(({ trigger }) => trigger === 'interrupt');
  // One that leads to a history may land where it started, and then a parent's exit is still taken.
  if (interrupts.some((interrupt) => interrupt.from.parent && leadsToHistory(interrupt))) return true;
  const around = new Set(interrupts.flatMap(({ from }) => lineOf(from).slice(1)));
  return exits
    .filter(isPolled)
    .some((exit) =>
      exit.to.length ? layersCrossedBy(exit).some((outer) => around.has(outer)) : around.has(exit.from),
    );
}
