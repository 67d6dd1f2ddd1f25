import type { Chart } from '../../ai/machine/chart.ts';
import { renameChart } from '../../ai/machine/edit.ts';
import type { Blueprint, OwnKind } from '../../ai/minds.ts';
import { isPolicyChart } from '../../ai/policy/chart.ts';
import { changed } from '../../ai/shared-edits.ts';

/** The chart of a new kind that does all that `original` does, with its size and values but none of its agents. */
export function copyAsKind(original: Blueprint, id: string, kind: OwnKind): Blueprint {
  const copy = isPolicyChart(original) ? { ...original, id } : renameChart(original as Chart, id);
  return { ...copy, kind: changed<OwnKind>({ ...original.kind, ...kind }, { spots: null }) };
}

/** The chart of a new kind that knows what `original` knows, and does nothing yet. */
export function blankKind(original: Blueprint, id: string, kind: OwnKind): Blueprint {
  const { facts, tuning, variables } = original as Chart;
  const idle = isPolicyChart(original)
    ? { type: original.type, leave: original.leave, policies: { Idle: { priority: 0 } } }
    : { initial: 'Idle', states: { Idle: {} } };
  return changed<Blueprint>({ id, kind, facts, tuning }, { variables, ...idle } as object);
}
