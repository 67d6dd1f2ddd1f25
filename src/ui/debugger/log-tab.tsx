import type { JSX } from 'preact';
import { numberText } from '../../ai/wording.ts';
import { clockText } from '../../core/ticks.ts';
import { kindIn } from '../../sim/frame.ts';
import { factsOf } from '../../sim/history/journal.ts';
import type { AgentProps } from '../panels/agent-props.ts';
import { StateChip } from '../panels/widgets.tsx';

const SHOWN = 12;

/** The agent's latest transitions, each with the facts that it knew. A click goes there. */
export function LogTab({ page: { session }, agent }: Pick<AgentProps, 'page' | 'agent' | 'beat'>): JSX.Element {
  const { playback, frame } = session;
  const entries = playback.journal.latest(agent, playback.tick, SHOWN);
  const machine = kindIn(frame, agent)?.machine ?? '';
  const chip = (path: string): JSX.Element => (
    <StateChip
      path={path}
      color={frame.legend.colors[machine]?.[Math.max(0, frame.legend.paths[machine].indexOf(path))]}
    />
  );
  const goTo = (tick: number): void => {
    session.paused.value = true;
    session.player.goTo(tick);
  };
  if (!entries.length) return <p class="quiet">No transitions yet.</p>;
  return (
    <ol class="transitions">
      {entries.map((entry) => {
        const facts = Object.entries(factsOf(entry))
          .map(([name, value]) => `${name} ${numberText(value)}`)
          .join(', ');
        return (
          <li key={entry}>
            <button type="button" title={`${entry.from} to ${entry.to}\n${facts}`} onClick={() => goTo(entry.tick)}>
              <time>{clockText(entry.tick)}</time>
              <b>{entry.name}</b>
              {chip(entry.to)}
              <span class="reason">{facts}</span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
