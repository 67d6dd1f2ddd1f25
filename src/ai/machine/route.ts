// Which states a transition leaves and enters. Where SCXML and XState 5 differ, this follows XState.
import { isInside, type ExitNode, type StateNode } from './tree.ts';

/** Where a history state leads, for the agent at hand. */
export type Recall = (history: StateNode) => StateNode[];

export interface Move extends Pick<ExitNode, 'from' | 'to' | 'source'> {
  /** As it was before any state was left. Leaving rewrites history, and what was left must be entered again. */
  scope?: Scope;
}

export interface Scope {
  /** Every active state inside it is left. */
  domain: StateNode;
  /** The domain, which is then the machine, is left too. */
  whole: boolean;
}

function landingStates({ to }: Move, recall: Recall): StateNode[] {
  return to.flatMap((target) => (target.kind === 'history' ? recall(target) : target));
}

export function scopeOf(move: Move, recall: Recall): Scope {
  const { from } = move;
  const { reenter } = move.source;
  const targets = landingStates(move, recall);
  if (!reenter && targets.every((target) => target === from || isInside(target, from)))
    return { domain: from, whole: false };
  let top = from;
  for (let domain = from.parent; domain; top = domain, domain = domain.parent) {
    if (targets.every((target) => isInside(target, domain))) return { domain, whole: false };
  }
  return { domain: top, whole: Boolean(reenter) };
}

/** The states that these moves enter, parents first. */
export function statesEntered(moves: readonly Move[], recall: Recall): StateNode[] {
  const entered = new Set<StateNode>();
  // Parents of entered states: a layer in here needs no default.
  const covered = new Set<StateNode>();

  function add(state: StateNode): void {
    entered.add(state);
    for (let outer = state.parent; outer && !covered.has(outer); outer = outer.parent) covered.add(outer);
  }

  function addWithDefaults(state: StateNode): void {
    if (state.kind !== 'history') add(state);
    addDefaults(state);
  }

  function addDefaults(state: StateNode): void {
    if (state.kind === 'history') {
      const states = recall(state);
      states.forEach(addWithDefaults);
      for (const inner of states) addParents(inner, state.parent);
    } else if (state.kind === 'compound') {
      addWithDefaults(state.defaults[0]);
    } else {
      for (const layer of state.children) if (!covered.has(layer)) addWithDefaults(layer);
    }
  }

  function addParents(state: StateNode, upTo: StateNode | undefined): void {
    if (state === upTo) return;
    for (let outer = state.parent; outer && outer !== upTo; outer = outer.parent) {
      add(outer);
      if (outer.kind === 'parallel') addDefaults(outer);
    }
  }

  for (const move of moves) {
    const { domain, whole } = move.scope ?? scopeOf(move, recall);
    for (const target of move.to) {
      if (target === move.from && target === domain && !whole) addDefaults(target);
      else addWithDefaults(target);
    }
    for (const target of landingStates(move, recall)) {
      addParents(target, whole ? undefined : domain);
      if (domain.kind === 'parallel') addDefaults(domain);
    }
  }
  return [...entered].sort((a, b) => a.index - b.index);
}
