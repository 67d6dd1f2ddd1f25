import type { JSX } from 'preact';
import { byNearness } from '../../analysis/explain/clauses.ts';
import { approachText, remedyFor, type Remedy } from '../../analysis/explain/closest-approach.ts';
import type { AgentProps } from '../panels/agent-props.ts';
import { StateChip } from '../panels/widgets.tsx';
import type { Session } from '../session.ts';
import type { Finding } from './inquiry.ts';

/** An exit that fired leads; then a state's own exits come before those that it inherits. Policies keep their order. */
function interestOf({ verdict: { exit, status, from } }: Finding): number {
  if (exit >= 0 && status === 'fired') return Number.MAX_SAFE_INTEGER;
  return from ? from.split('.').length : 0;
}

/** Each exit or policy, and why it did or did not fire at this tick. */
export function WhyTab({ page, minds, colors }: AgentProps): JSX.Element {
  const { session } = page;
  const findings = page.debugger.inquiry.findings().sort((a, b) => interestOf(b) - interestOf(a));
  if (!findings.length) return <p class="quiet">This state has no exits.</p>;
  return (
    <ul class="verdicts">
      {findings.map(({ verdict: { name, to, exit, status, reason, reading }, approach }) => {
        const closest = approach && approachText(approach);
        const remedy = closest && remedyFor(approach, minds.tuning, session.run.tuningTable);
        // A kind's own value is not the slider's.
        const canTry = remedy && minds.chart.kind?.values?.[remedy.name] === undefined;
        return (
          <li key={`${exit} ${name}`} data-exit={name} data-status={status}>
            <p>
              {exit >= 0 && <b>{name}</b>}
              {to.map((path) => (
                <StateChip key={path} path={path} color={colors[minds.paths.indexOf(path)]} />
              ))}
              <span class="status">{status}</span>
            </p>
            {reason && <p class="reason">{reason}</p>}
            {closest && (canTry || byNearness(approach.reading, reading) < 0) && (
              <p class="reason">
                {closest}
                {canTry && (
                  <button
                    type="button"
                    class="link"
                    title={`Go back and set ${remedy.name} to ${remedy.value}`}
                    onClick={() => tryFromThere(session, remedy)}
                  >
                    Try {remedy.value} from there
                  </button>
                )}
              </p>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function tryFromThere(session: Session, { name, value, tick }: Remedy): void {
  session.player.goTo(tick - 1);
  if (session.command({ type: 'set', name, value })) session.paused.value = false;
}
