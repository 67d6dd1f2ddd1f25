import { Agents } from '../../ai/machine/agents.ts';
import type { Minds } from '../../ai/minds.ts';
import { PolicyGroup } from '../../ai/policy/group.ts';
import type { Column } from '../../core/columns.ts';
import type { Run } from '../../sim/run.ts';

export type Explainable = Agents | PolicyGroup;

/** One agent's numbers at one tick. Give it any column of the agent's minds, facts or pose. */
export interface Sample {
  tick: number;
  read(column: Column): number;
}

export function explainable(minds: Minds | undefined): Explainable | undefined {
  return minds instanceof Agents || minds instanceof PolicyGroup ? minds : undefined;
}

/** The agent as it stands now, between ticks. */
export function sampleNow(run: Run, agent: number): Sample {
  return { tick: run.tick, read: (column) => column[agent] };
}

/** Every column that an explanation or chart may read. Two runs with the same set-up list theirs in the same order. */
export function sampledColumns({ yard }: Run, minds: Explainable): Column[] {
  const { x, z, headingX, headingZ } = yard.pose;
  const { speed } = yard.channels as Partial<Record<string, Float64Array>>;
  return [x, z, headingX, headingZ, speed ?? x, ...Object.values(minds.facts), ...minds.memory.columns];
}
