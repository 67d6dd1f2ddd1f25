import type { LoggedTransition, Run } from './run.ts';

const KEPT_PER_AGENT = 8;

/** Each agent's latest transitions. */
export class TransitionLog {
  private readonly byAgent = new Map<number, LoggedTransition[]>();

  constructor(run: Run) {
    run.onTransition((transition) =>
      this.byAgent.set(transition.agent, [transition, ...this.latest(transition.agent)].slice(0, KEPT_PER_AGENT)),
    );
  }

  /** Newest first. */
  latest(agent: number): readonly LoggedTransition[] {
    return this.byAgent.get(agent) ?? [];
  }
}
