import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Agents } from '../../ai/machine/agents.ts';
import type { AgentProps } from './agent-props.ts';
import { TransitionTable } from './transition-table.tsx';
import { Lazy, Tabs } from './widgets.tsx';

const loadGraph = (): Promise<typeof import('../graph/state-graph.tsx')> => import('../graph/state-graph.tsx');

/** A machine as a graph or as a table, with the agent's states and last transition lit. */
export function MachineView({ page, minds, agent, colors }: AgentProps<Agents>): JSX.Element {
  const tab = useSignal<'Graph' | 'Table'>('Graph');
  const { tree, memory } = minds;
  const active = memory.activeInside(agent, tree.states[0]).map(({ index }) => index);
  const last = page.session.showing.value!.log.latest(agent)[0];
  // After an edit, the index in the log may belong to another exit.
  const lastExit = last && tree.exits[last.exit]?.name === last.name ? last.exit : -1;
  const props = { tree, colors, active, lastExit };
  return (
    <section class="machine-view">
      <Tabs names={['Graph', 'Table'] as const} current={tab.value} onPick={(name) => (tab.value = name)} />
      {tab.value === 'Graph' ? <Lazy load={loadGraph} props={props} /> : <TransitionTable {...props} />}
    </section>
  );
}
