// Editing for those who hold a machine or a policy group, and need not know which.
import type { Agents } from './machine/agents.ts';
import type { Chart } from './machine/chart.ts';
import { editChart, movedBy, type Edit } from './machine/edit.ts';
import { moveAgents } from './machine/migrate.ts';
import type { Blueprint, Minds } from './minds.ts';
import { isPolicyChart } from './policy/chart.ts';
import { editPolicies, type PolicyEdit } from './policy/edit.ts';
import { PolicyGroup } from './policy/group.ts';
import { movePolicyAgents } from './policy/migrate.ts';
import type { Moved, SharedEdit } from './shared-edits.ts';

export type AnyEdit = Edit | PolicyEdit | SharedEdit;

export function editBlueprint(chart: Blueprint, edit: AnyEdit): Blueprint {
  return isPolicyChart(chart) ? editPolicies(chart, edit as PolicyEdit) : editChart(chart as Chart, edit as Edit);
}

export function movedByAny(edit: AnyEdit): Moved | undefined {
  return edit.op === 'renamePolicy' ? { from: edit.name, to: edit.to } : movedBy(edit as Edit);
}

export function moveMinds(old: Minds, next: Minds, moved?: Moved): void {
  if (old instanceof PolicyGroup) movePolicyAgents(old, next as PolicyGroup, moved);
  else moveAgents(old as Agents, next as Agents, moved);
}
