import type { JSX } from 'preact';
import { clockText } from '../text.ts';
import type { AgentProps } from './agent-props.ts';
import { StateChip } from './widgets.tsx';

export function Inspector({ page, minds, agent, colors }: AgentProps): JSX.Element {
  const latest = page.session.showing.value!.log.latest(agent).slice(0, 4);
  return (
    <section class="inspector">
      <h3>Latest transitions</h3>
      {latest.map(({ tick, to, name }, index) => (
        <p key={index} class="transition">
          <time>{clockText(tick)}</time>
          <span>{name}</span>
          <StateChip path={to} color={colors[minds.paths.indexOf(to)]} />
        </p>
      ))}
      {!latest.length && <p class="quiet">None yet.</p>}
    </section>
  );
}
