import { passes, type Test } from '../ai/guards.ts';
import { Agents } from '../ai/machine/agents.ts';
import type { Minds } from '../ai/minds.ts';
import type { PolicyGroup } from '../ai/policy/group.ts';
import type { LoggedTransition, Run } from '../sim/run.ts';

/** What to stop on. It goes by names, so it outlives a restart or an edit. */
export interface Breakpoint {
  machine: string;
  /** Without it, any agent of the machine. */
  agent?: number;
  on: 'enter' | 'act' | 'leave' | 'taken' | 'true';
  /** A state or policy. For an exit, the state that it belongs to. */
  state: string;
  /** The exit's name, for `taken` and `true`. A policy's trigger needs none. */
  exit?: string;
}

export interface Hit {
  breakpoint: Breakpoint;
  agent: number;
  tick: number;
}

export function breakpointText({ on, state, exit }: Breakpoint): string {
  if (on === 'true') return `the guard of ${exit ?? state} turning true`;
  return on === 'taken'
    ? `taking ${exit}`
    : `${{ enter: 'entering', act: 'acting in', leave: 'leaving' }[on]} ${state}`;
}

/** Notices the first breakpoint that each tick of a run hits. Whoever steps the run asks with `take`, and stops. */
export class BreakpointWatch {
  private hit: Hit | undefined;
  /** For each `true` breakpoint, the agents for which its guard held at the last decision. */
  private held = new Map<Breakpoint, Set<number>>();
  private readonly stops: (() => void)[];

  constructor(
    private readonly run: Run,
    private readonly breakpoints: readonly Breakpoint[],
  ) {
    this.stops = [
      run.onTransition((transition) => this.noteTransition(transition)),
      run.watch({
        before: (phase) => (phase === 'decide' ? this.noteGuards(true) : phase === 'act' && this.noteStates('act')),
        restored: () => {
          // The run may go another way from here, and never reach it.
          this.hit = undefined;
          this.noteGuards(false);
        },
      }),
    ];
    this.noteGuards(false);
    // Initial states were entered before anyone could listen.
    if (run.tick === 0) this.noteStates('enter');
  }

  /** The hit since the last call, if there was one. */
  take(): Hit | undefined {
    const { hit } = this;
    this.hit = undefined;
    return hit;
  }

  stop(): void {
    for (const stop of this.stops) stop();
  }

  private note(breakpoint: Breakpoint, agent: number): void {
    if (this.hit?.tick !== this.run.tick) this.hit = { breakpoint, agent, tick: this.run.tick };
  }

  private mindsOf({ machine }: Breakpoint): Minds | undefined {
    return this.run.state.cast.roles.find(({ minds }) => minds.chart.id === machine)?.minds;
  }

  private agentsOf(breakpoint: Breakpoint, minds: Minds): number[] {
    const ids =
      breakpoint.agent === undefined
        ? Array.from({ length: this.run.state.entities.count }, (_, id) => id)
        : [breakpoint.agent];
    return ids.filter((id) => this.run.mindsOf(id) === minds);
  }

  private noteTransition({ machine, agent, left, entered, name, exit }: LoggedTransition): void {
    for (const breakpoint of this.breakpoints) {
      const { on, state } = breakpoint;
      if (breakpoint.machine !== machine || (breakpoint.agent ?? agent) !== agent) continue;
      const minds = this.mindsOf(breakpoint);
      const isTaken =
        on === 'taken' &&
        name === breakpoint.exit &&
        minds instanceof Agents &&
        minds.tree.exits[exit]?.from.path === state;
      if (isTaken || (on === 'enter' && entered.includes(state)) || (on === 'leave' && left.includes(state)))
        this.note(breakpoint, agent);
    }
  }

  private noteStates(on: Breakpoint['on']): void {
    for (const breakpoint of this.breakpoints) {
      const minds = breakpoint.on === on ? this.mindsOf(breakpoint) : undefined;
      if (!minds?.paths.includes(breakpoint.state)) continue;
      const agent = this.agentsOf(breakpoint, minds).find((id) => minds.isIn(id, breakpoint.state));
      if (agent !== undefined) this.note(breakpoint, agent);
    }
  }

  /** `deciding`: the agents have sensed and are about to decide, so a guard that newly holds is a hit. */
  private noteGuards(deciding: boolean): void {
    for (const breakpoint of this.breakpoints) {
      const minds = breakpoint.on === 'true' ? this.mindsOf(breakpoint) : undefined;
      const test = minds && testOf(minds, breakpoint, this.run.tick);
      if (!minds || !test) continue;
      // An exit's guard counts only while its state is active.
      const applies = (id: number): boolean => !(minds instanceof Agents) || minds.isIn(id, breakpoint.state);
      const holding = this.agentsOf(breakpoint, minds).filter((id) => applies(id) && passes(test, id));
      const agent = deciding ? holding.find((id) => !this.held.get(breakpoint)?.has(id)) : undefined;
      if (agent !== undefined) this.note(breakpoint, agent);
      this.held.set(breakpoint, new Set(holding));
    }
  }
}

/** The guard's test, with its time brought up to `tick` as the decision itself will do. */
function testOf(minds: Minds, { state, exit: name }: Breakpoint, tick: number): Test | undefined {
  if (!(minds instanceof Agents)) {
    const { ladder } = minds as PolicyGroup;
    ladder.guards.advance(tick);
    return ladder.rungs.find((rung) => rung.name === state)?.trigger;
  }
  minds.program.guards.advance(tick);
  const exit = minds.tree.exits.find((other) => other.from.path === state && other.name === name);
  return exit && minds.program.when[exit.index];
}
