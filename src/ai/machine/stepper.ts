import type { Transition } from '../minds.ts';
import { amountOf } from '../guards.ts';
import type { Choice } from './choice.ts';
import type { Cursor, Host } from './cursor.ts';
import type { Mail } from '../mail.ts';
import type { Program } from './program.ts';
import { statesEntered, type Move } from './route.ts';
import { isInside, type ExitNode, type StateNode } from './tree.ts';

interface StepHost extends Host {
  readonly program: Program;
  readonly choice: Choice;
  readonly cursor: Cursor;
  readonly mail: Mail;
  onTransition?: (transition: Transition) => void;
}

/** Carries out one step for the cursor's agent: leaves states, runs the exits' own actions, enters states. */
export class Stepper {
  readonly #host: StepHost;
  /** By exit, where no history has a say in them: its move, and the states that it enters. */
  readonly #routes: [Required<Move>[], StateNode[]][] = [];
  /** By layer: the innermost states before the step. */
  readonly #before: Uint16Array;
  #left: string[] | undefined;

  constructor(host: StepHost) {
    this.#host = host;
    this.#before = new Uint16Array(host.memory.leaves.length);
  }

  /** Takes the chosen exits, and returns whether the agent is any different for it. */
  take(): boolean {
    const { choice, cursor, memory, program, onTransition } = this.#host;
    const { exits, count } = choice;
    const { writes } = cursor;
    const before = this.#before;
    this.#left = onTransition && [];
    for (let layer = 0; layer < before.length; layer++) before[layer] = memory.leaves[layer][cursor.id];

    const known = count === 1 ? this.#routes[exits[0].index] : undefined;
    const moves = known?.[0] ?? this.#moves();
    for (const { scope } of known ? moves : [...moves].sort(lastFirst)) this.#leave(scope.domain, scope.whole);
    for (let index = 0; index < count; index++) cursor.run(program.effects[exits[index].index]);
    const entered = known?.[1] ?? this.#findRoute(moves);
    this.enter(entered);

    if (onTransition) this.#report(entered);
    let changed = cursor.writes !== writes;
    for (let layer = 0; layer < before.length; layer++) changed ||= before[layer] !== memory.leaves[layer][cursor.id];
    if (changed && before.length > 1) this.#rankLayers(moves);
    return changed;
  }

  /** Enters `states`, parents first. */
  enter(states: readonly StateNode[]): void {
    const { cursor, memory, program, now } = this.#host;
    const agent = cursor.id;
    for (const state of states) {
      memory.mark(agent, state, now);
      cursor.run(program.enter[state.index]);
      for (const exit of state.exits) this.startTimer(exit, 0);
      if (state.kind === 'final') this.#complete(state.parent!);
    }
    if (!memory.halted[agent]) return;
    // A machine that has ended runs its leave actions, and stays where it is.
    for (const state of memory.activeStates(agent).reverse()) cursor.run(program.leave[state.index]);
  }

  /** Starts a timed exit's timer, of which `elapsed` seconds have passed. */
  startTimer(exit: ExitNode, elapsed: number): void {
    if (exit.trigger !== 'after' || hasEarlierTimer(exit)) return;
    const delay = amountOf(exit.source.after!, this.#host.tuning) - elapsed;
    this.#host.send(this.#host.cursor.id, exit.event!, undefined, delay, exit.from);
  }

  /** Leaves the active states inside `state`, innermost and last first, and then `state` if `whole`. */
  #leave(state: StateNode, whole: boolean): void {
    const { cursor, memory, program, mail } = this.#host;
    const agent = cursor.id;
    if (whole && state.histories.length) {
      memory.remember(agent, state);
      cursor.writes++;
    }
    if (state.kind === 'compound') this.#leave(memory.childOf(agent, state), true);
    else for (let index = state.children.length - 1; index >= 0; index--) this.#leave(state.children[index], true);
    if (!whole) return;
    cursor.run(program.leave[state.index]);
    mail.cancel(agent, state.index);
    memory.unmark(agent, state);
    this.#left?.push(state.path);
  }

  #moves(): Required<Move>[] {
    const { choice } = this.#host;
    const moves = choice.exits
      .slice(0, choice.count)
      .flatMap((exit) => (exit.to.length ? { ...exit, scope: choice.scopeOf(exit) } : []));
    // An exit back to its own childless state clashes with none, but must not enter that state if another leaves it.
    return moves.filter(({ scope }) => !moves.some((other) => isInside(scope.domain, other.scope.domain)));
  }

  #findRoute(moves: Required<Move>[]): StateNode[] {
    const { choice, cursor, memory } = this.#host;
    let fixed = choice.count === 1;
    const route = statesEntered(moves, (history) => {
      fixed = false;
      return memory.recall(cursor.id, history);
    });
    if (fixed) this.#routes[choice.exits[0].index] = [moves, route];
    return route;
  }

  /** Reports `state` done if it is, and then any layered parent whose last unfinished layer it was. */
  #complete(state: StateNode): void {
    const { cursor, memory } = this.#host;
    if (!this.#isComplete(state)) return;
    memory.locked[state.cell][cursor.id] = 0;
    cursor.raise(state.doneEvent);
    if (!state.parent) memory.halted[cursor.id] = 1;
    else if (state.parent.kind === 'parallel') this.#complete(state.parent);
  }

  #isComplete(state: StateNode): boolean {
    const { cursor, memory } = this.#host;
    if (!memory.isActive(cursor.id, state)) return false;
    if (state.kind === 'parallel') return state.children.every((layer) => this.#isComplete(layer));
    return (state.kind === 'compound' ? memory.childOf(cursor.id, state) : state).kind === 'final';
  }

  /** Ranks the layers just entered after the others. */
  #rankLayers(moves: Required<Move>[]): void {
    const { cursor, memory, tree } = this.#host;
    const { seniority, leaves } = memory;
    const domains = moves.map(({ scope }) => scope.domain);
    const ageOf = (layer: number): number =>
      domains.some((domain) => isInside(tree.states[leaves[layer][cursor.id]], domain))
        ? leaves.length + layer
        : seniority[layer][cursor.id];
    const layers = leaves.map((_, layer) => layer).sort((a, b) => ageOf(a) - ageOf(b));
    layers.forEach((layer, rank) => (seniority[layer][cursor.id] = rank));
  }

  /** One report for each exit, and one for each further layer that the exit took along. */
  #report(states: readonly StateNode[]): void {
    const { choice, cursor, memory, tree, onTransition } = this.#host;
    const exits = choice.exits.slice(0, choice.count);
    const entered = states.map((state) => state.path);
    const reports = exits.map((exit) => [exit, layerOf(exit)] as const);
    this.#before.forEach((leaf, layer) => {
      if (leaf === memory.leaves[layer][cursor.id] || exits.some((exit) => layerOf(exit) === layer)) return;
      const moved = tree.states[leaf || memory.leaves[layer][cursor.id]];
      const exit = exits.find((other) => other.to.length && isInside(moved, choice.scopeOf(other).domain)) ?? exits[0];
      reports.push([exit, layer]);
    });
    for (const [{ name, index: exit }, layer] of reports) {
      const from = tree.states[this.#before[layer]].path;
      const to = tree.states[memory.leaves[layer][cursor.id]].path;
      onTransition!({
        agent: cursor.id,
        from,
        to,
        name,
        layer,
        exit,
        left: this.#left!,
        entered,
      });
    }
  }
}

function lastFirst(a: Required<Move>, b: Required<Move>): number {
  return b.scope.domain.index - a.scope.domain.index;
}

/** Exits with the same delay share one timer, as alternatives for one event do. */
function hasEarlierTimer(exit: ExitNode): boolean {
  return exit.from.exits.find((other) => other.event === exit.event) !== exit;
}

/** The layer that an exit is about: its own state's or, for an exit into its own inside, its target's. */
function layerOf({ from, to: [target] }: ExitNode): number {
  return (target && isInside(target, from) ? target : from).layer;
}
