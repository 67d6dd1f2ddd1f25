import { TICK_SECONDS } from '../../core/ticks.ts';
import { Agents } from './agents.ts';
import { editChart, type Edit } from './edit.ts';
import type { Letter } from './mail.ts';
import { statesEntered } from './route.ts';
import type { StateNode } from './tree.ts';

/** Edits the machine under running agents. Use the result from then on; if it throws, nothing has changed. */
export function editAgents<A extends Agents>(agents: A, edit: Edit): A {
  const next = new Agents(editChart(agents.chart, edit), agents.actions, agents);
  next.onTransition = agents.onTransition;
  next.onWarning = agents.onWarning;
  moveAgents(agents, next);
  return next as A;
}

/**
 * Moves every agent to an edited machine. It keeps the states that still exist, with their time, data, timers and
 * history. It leaves those that are gone, and enters the initial state of whatever then lacks one.
 */
export function moveAgents(old: Agents, next: Agents): void {
  const heirOf = (state: StateNode): StateNode | undefined => {
    const heir = next.tree.byPath.get(state.path);
    return heir && (heir.kind === 'history') === (state.kind === 'history') ? heir : undefined;
  };
  const [top] = old.tree.states;
  // The old machine serves no one from here on: what its leave actions send waits in its mail, and is carried over.
  old.busy = true;

  for (let agent = 0; agent < old.memory.end; agent++) {
    if (!old.leaves[0][agent]) continue;
    const before = old.active(agent);
    const left: string[] = [];
    old.cursor.id = agent;
    next.memory.admit(agent);
    next.memory.write(agent, next.tree.states[0], next.chart.variables);
    next.memory.halted[agent] = old.memory.halted[agent];

    const kept: StateNode[] = [];
    const carry = (state: StateNode): void => {
      const heir = heirOf(state);
      // Layers that have become alternatives cannot all stay.
      if (!heir || (heir.parent?.kind === 'compound' && next.memory.childOf(agent, heir.parent).parent)) {
        const leaving = [state, ...old.memory.activeInside(agent, state)].reverse();
        for (const inner of leaving) old.cursor.run(old.program.leave[inner.index]);
        left.push(...leaving.map((inner) => inner.path));
        return;
      }
      next.memory.mark(agent, heir, old.memory.enteredAt[state.cell][agent]);
      if (state.source.locked) next.memory.locked[heir.cell][agent] &= old.memory.locked[state.cell][agent];
      else next.memory.locked[heir.cell][agent] = 0;
      kept.push(state);
      for (const child of state.children) if (old.memory.isActive(agent, child)) carry(child);
    };
    carry(top);

    for (const state of kept) {
      const columns = next.memory.data[heirOf(state)!.index];
      for (const [name, column] of Object.entries(old.memory.data[state.index])) {
        if (Object.hasOwn(columns, name)) columns[name][agent] = column[agent];
      }
    }
    carryHistory(old, next, agent, heirOf);
    for (const letter of [...old.cursor.raised.splice(0), ...(old.mail.boxes.get(agent) ?? [])]) {
      const carried = carryLetter(old, next, agent, letter);
      if (carried) next.mail.post(agent, carried);
    }

    next.serve(agent, () => {
      const entered = missingStates(
        next,
        agent,
        kept.map((state) => heirOf(state)!),
      );
      for (const state of kept) startNewTimers(next, agent, state, heirOf(state)!);
      if (!entered.length && !left.length) return;
      next.memory.halted[agent] = 0;
      next.stepper.enter(entered);
      const after = next.active(agent);
      next.onTransition?.({
        agent,
        from: before.find((path) => !after.includes(path)) ?? before[0],
        to: after.find((path) => !before.includes(path)) ?? after[0],
        name: 'edit',
        exit: -1,
        left,
        entered: entered.map((state) => state.path),
      });
    });
  }
}

function missingStates({ memory }: Agents, agent: number, kept: StateNode[]): StateNode[] {
  const moves = kept.flatMap((from) => {
    const idle = from.children.filter((child) => !memory.isActive(agent, child));
    const wanted = from.kind === 'parallel' ? idle : idle.length === from.children.length ? from.defaults : [];
    return wanted.map((target) => ({ from, to: [target], source: {} }));
  });
  // A move within a layered state would enter all of its layers, so those already running are taken out.
  const running = (state: StateNode): boolean => kept.includes(state);
  const isNew = (state: StateNode): boolean =>
    !running(state) && (running(state.parent!) ? !hasRunningRival(state) : isNew(state.parent!));
  const hasRunningRival = ({ parent }: StateNode): boolean =>
    parent!.kind === 'compound' && parent!.children.some(running);
  return statesEntered(moves, (history) => memory.recall(agent, history)).filter(isNew);
}

function carryHistory(
  old: Agents,
  next: Agents,
  agent: number,
  heirOf: (state: StateNode) => StateNode | undefined,
): void {
  for (const history of old.tree.states) {
    const heir = history.kind === 'history' && heirOf(history);
    if (!heir || !old.memory.history[history.index][0][agent]) continue;
    const remembered = old.memory.recall(agent, history);
    const sameShape = (state: StateNode | undefined): boolean =>
      state === history.parent!.parent ||
      ((heirOf(state!)?.kind === 'parallel') === (state!.kind === 'parallel') && sameShape(state!.parent));
    if (!remembered.every((state) => heirOf(state) && sameShape(state.parent))) continue;
    remembered.forEach((state, slot) => (next.memory.history[heir.index][slot][agent] = heirOf(state)!.index));
  }
}

function carryLetter(old: Agents, next: Agents, agent: number, letter: Letter): Letter | undefined {
  if (letter.owner < 0) return letter;
  const owner = next.tree.byPath.get(old.paths[letter.owner]);
  if (!owner || !next.memory.isActive(agent, owner)) return undefined;
  if (letter.exit < 0) {
    const wanted = letter.event === owner.doneEvent || owner.exits.some((exit) => exit.event === letter.event);
    return wanted ? { ...letter, owner: owner.index } : undefined;
  }
  const exit = owner.exits.find(({ name }) => name === old.tree.exits[letter.exit].name);
  return exit && { ...letter, owner: owner.index, exit: exit.index };
}

/** A timed exit added to an active state counts from when the state was entered. */
function startNewTimers(next: Agents, agent: number, state: StateNode, heir: StateNode): void {
  const elapsed = (next.now - next.memory.enteredAt[heir.cell][agent]) * TICK_SECONDS;
  for (const exit of heir.exits) {
    if (!state.exits.some(({ event }) => event === exit.event)) next.stepper.startTimer(exit, elapsed);
  }
}
