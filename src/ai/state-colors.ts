import { treeOf } from './machine/build-tree.ts';
import type { Chart } from './machine/chart.ts';
import type { Blueprint } from './minds.ts';
import { isPolicyChart, rankedPolicies } from './policy/chart.ts';

/** All light enough to carry dark text. */
const SPARE_COLORS = [
  '#63c7e6',
  '#b9a0f5',
  '#f59ac2',
  '#c3dc6a',
  '#ffab5e',
  '#62d6c0',
  '#8fb0ff',
  '#e8d06a',
  '#ff8f8f',
  '#7fd68a',
];

/** The colour of each state or policy, in the order of `Minds.paths`: its own, or the next spare one. */
export function stateColors(chart: Blueprint): string[] {
  const sources = isPolicyChart(chart)
    ? rankedPolicies(chart).map(([, policy]) => policy)
    : treeOf(chart as Chart)
        .states.slice(1)
        .map(({ source }) => source);
  let spare = 0;
  return ['#9aa3b2', ...sources.map(({ color }) => color ?? SPARE_COLORS[spare++ % SPARE_COLORS.length])];
}
