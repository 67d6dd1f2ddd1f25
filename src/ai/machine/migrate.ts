import { TICK_SECONDS } from '../../core/ticks.ts';
import { resolveTuning } from '../../core/tuning.ts';
import { pathAfter, type Moved } from '../shared-edits.ts';
import type { Agents } from './agents.ts';
import { compileMachine } from './compile.ts';
import { addressOf, editChart, exitAt, movedBy, type Edit } from './edit.ts';
import type { Letter } from '../mail.ts';
import { statesEntered } from './route.ts';
import { isInside, type StateNode } from './tree.ts';

/** Edits the machine under running agents. Use the result from then on; if it throws, the agents are as they were. */
export function editAgents<A extends Agents>(agents: A, edit: Edit): A {
  const chart = editChart(agents.chart, edit);
  const { capacity, world, facts, now, tuning } = agents;
  const values = { ...resolveTuning(chart.tuning), ...tuning };
  if (edit.op === 'deleteSlider') delete values[edit.name];
  const next = compileMachine(chart, agents.actions, { capacity, world, facts, now, tuning: values });
  next.onTransition = agents.onTransition;
  next.onWarning = agents.onWarning;
  const saved = agents.save();
  const { send } = agents;
  // Until this returns, a game's actions know only the old agents, and what they send must not be lost there.
  agents.send = (agent, event, data, delay, owner) =>
    send.call(owner ? agents : next, agent, event, data, delay, owner);
  try {
    moveAgents(agents, next, movedBy(edit));
  } catch (error) {
    agents.load(saved);
    agents.busy = false;
    throw error;
  } finally {
    agents.send = send;
  }
  return next as A;
}

/**
 * Moves every agent to an edited machine. It keeps the states that still exist, with their time, data, timers and
 * history. It leaves those that are gone, and enters the initial state of whatever then lacks one.
 */
export function moveAgents(old: Agents, next: Agents, moved?: Moved): void {
  const heirs = old.tree.states.map((state) => {
    const heir = next.tree.byPath.get(pathAfter(state.path, moved));
    const isSpecial = ({ kind }: StateNode): boolean => kind === 'history' || kind === 'final';
    return heir && (heir.kind === state.kind || !(isSpecial(heir) || isSpecial(state))) ? heir : undefined;
  });
  const moves: Move[] = [];
  // Actions may write to other agents, so none is served until all have arrived.
  old.busy = next.busy = true;
  for (let agent = 0; agent < old.memory.end; agent++) {
    if (!old.leaves[0][agent]) continue;
    const move = new Move(old, next, heirs, agent);
    moves.push(move);
    next.serve(agent, () => move.arrive());
  }
  for (const move of moves) move.depart();
  for (const move of moves) move.carryMail();
  carryTallies(old, next, heirs);
  next.busy = false;
  next.serve(NOBODY);
}

function carryTallies(old: Agents, next: Agents, heirs: (StateNode | undefined)[]): void {
  if (!old.tallies || !next.tallies) return;
  const [[entered, taken], [stillEntered, stillTaken]] = [old.tallies, next.tallies];
  heirs.forEach((heir, index) => heir && (stillEntered[heir.index] = entered[index]));
  for (const exit of old.tree.exits) {
    const heir = heirs[exit.from.index];
    const successor = heir && exitAt(heir, addressOf(exit));
    if (successor) stillTaken[successor.index] = taken[exit.index];
  }
}

/** Serving no one does the work that is waiting. */
const NOBODY = -1;

/** One agent's way from the old machine to the new. */
class Move {
  /** Old states, parents first. */
  private readonly active: StateNode[];
  private readonly kept: StateNode[] = [];
  /** New states, parents first. */
  private readonly entered: StateNode[] = [];

  constructor(
    private readonly old: Agents,
    private readonly next: Agents,
    /** By old state: what it has become. */
    private readonly heirs: (StateNode | undefined)[],
    private readonly agent: number,
  ) {
    this.active = old.memory.activeStates(agent);
    this.carryHistory();
    this.plan(next.tree.states[0]);
  }

  /** Leaves the states that the agent cannot keep, and copies the rest. */
  depart(): void {
    const { old, next, agent } = this;
    const [from, to] = [old.memory, next.memory];
    old.cursor.id = agent;
    // A machine that has ended has run its leave actions already.
    if (!from.halted[agent]) for (const state of this.left()) old.cursor.run(old.program.leave[state.index]);
    for (const letter of old.cursor.raised.splice(0)) old.mail.post(agent, letter);

    to.admit(agent);
    to.write(agent, next.tree.states[0], next.chart.variables);
    if (!this.entered.length && this.kept.length === this.active.length) to.halted[agent] = from.halted[agent];
    if (to.seniority.length === from.seniority.length)
      to.seniority.forEach((column, layer) => (column[agent] = from.seniority[layer][agent]));
    for (const state of this.kept) {
      const heir = this.heirs[state.index]!;
      to.mark(agent, heir, from.enteredAt[state.cell][agent]);
      // A lock set now would wait for a "done" that may already have come.
      to.locked[heir.cell][agent] &= from.locked[state.cell][agent];
      for (const [name, column] of Object.entries(to.data[heir.index]))
        column[agent] = from.find(state, name)?.[agent] ?? column[agent];
    }
  }

  carryMail(): void {
    for (const letter of this.old.mail.boxes.get(this.agent) ?? []) {
      const carried = letter.owner < 0 ? letter : this.readdress(letter);
      if (carried) this.next.mail.post(this.agent, carried);
    }
  }

  arrive(): void {
    const { old, next, agent, entered } = this;
    for (const state of this.kept) this.startNewTimers(state);
    const left = this.left();
    if (!entered.length && !left.length) return;
    next.stepper.enter(entered);
    const [before, after] = [old.active(agent), next.active(agent)];
    next.onTransition?.({
      agent,
      from: before.find((path) => !after.includes(path)) ?? before[0],
      to: after.find((path) => !before.includes(path)) ?? after[0],
      name: 'edit',
      exit: -1,
      left: left.map(({ path }) => path),
      entered: entered.map(({ path }) => path),
    });
  }

  private left(): StateNode[] {
    return this.active.filter((state) => !this.kept.includes(state)).reverse();
  }

  /** Chooses the new states from `state` down: those that the agent was in, innermost before others, or else initial ones. */
  private plan(state: StateNode): void {
    const { heirs, active, next, agent } = this;
    const former = active.find(({ index }) => heirs[index] === state);
    if (former) this.kept.push(former);
    else this.entered.push(state);
    if (state.kind !== 'compound') return state.children.forEach((layer) => this.plan(layer));

    const inside = active.filter(({ index }) => heirs[index] && isInside(heirs[index], state));
    const anchor = inside.find(({ children }) => !children.length) ?? inside.at(-1);
    if (anchor) return this.plan(state.children.findLast(({ index }) => index <= heirs[anchor.index]!.index)!);
    const move = { from: state, to: state.defaults, source: {} };
    this.entered.push(...statesEntered([move], (history) => next.memory.recall(agent, history)));
  }

  /** A history state keeps what it remembers only if the agent could still be in all of that at once. */
  private carryHistory(): void {
    const { old, next, heirs, agent } = this;
    old.memory.history.forEach((slots, index) => {
      const [history, heir] = [old.tree.states[index], heirs[index]];
      if (!heir || !slots[0]?.[agent] || heir.source.history !== history.source.history) return;
      const states = old.memory.recall(agent, history).flatMap((state) => heirs[state.index] ?? []);
      const belongs = (state: StateNode): boolean =>
        heir.source.history === 'deep' ? isInside(state, heir.parent!) : state.parent === heir.parent;
      const fits = (state: StateNode, at: number): boolean =>
        belongs(state) && states.slice(0, at).every((other) => areInOtherLayers(state, other));
      if (states.every(fits))
        states.forEach((state, slot) => (next.memory.history[heir.index][slot][agent] = state.index));
    });
  }

  private readdress(letter: Letter): Letter | undefined {
    const state = this.old.tree.states[letter.owner];
    if (!this.kept.includes(state)) return undefined;
    const heir = this.heirs[state.index]!;
    const carried = { ...letter, owner: heir.index };
    if (letter.event !== undefined) carried.event = eventIn(heir, state, letter.event);
    if (letter.exit < 0)
      return carried.event === heir.doneEvent || heir.exits.some(({ event }) => event === carried.event)
        ? carried
        : undefined;
    const exit = exitAt(heir, addressOf(this.old.tree.exits[letter.exit]));
    return exit && exit.trigger !== 'interrupt' ? { ...carried, exit: exit.index } : undefined;
  }

  /** A timed exit added to an active state counts from when the state was entered. */
  private startNewTimers(state: StateNode): void {
    const { next, agent } = this;
    const heir = this.heirs[state.index]!;
    const elapsed = (next.now - next.memory.enteredAt[heir.cell][agent]) * TICK_SECONDS;
    for (const exit of heir.exits) {
      const known = state.exits.some(({ event }) => event !== undefined && eventIn(heir, state, event) === exit.event);
      if (!known) next.stepper.startTimer(exit, elapsed);
    }
  }
}

/** A state's timers and its "done" are events that end in its path. */
function eventIn(heir: StateNode, state: StateNode, event: string): string {
  return /^\$(after|done)\./.test(event) ? event.slice(0, event.length - state.path.length) + heir.path : event;
}

function areInOtherLayers(first: StateNode, second: StateNode): boolean {
  if (isInside(first, second) || isInside(second, first)) return false;
  let shared = first.parent!;
  while (!isInside(second, shared)) shared = shared.parent!;
  return shared.kind === 'parallel';
}
