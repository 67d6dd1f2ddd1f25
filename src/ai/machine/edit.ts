import { InputError, lookUp, quote, unknownName } from '../../core/input-error.ts';
import { listOf } from '../../core/records.ts';
import { treeOf } from './build-tree.ts';
import type { Chart, Exit, State } from './chart.ts';
import { isInside, placeOf, type StateNode, type StateTree } from './tree.ts';

/** A change to a chart, as plain JSON. States are named by their paths; '' is the machine itself. */
export type Edit =
  | { op: 'addState'; parent?: string; name: string; state?: State }
  | { op: 'deleteState'; path: string }
  /** `at` is its place among the state's exits; without it, it comes last. */
  | { op: 'addExit'; from: string; exit: Exit; at?: number }
  | { op: 'deleteExit'; from: string; name: string };

type Writable<T> = { -readonly [K in keyof T]: T[K] };

/**
 * Derives a new chart, and leaves the old one as it was. Throws an InputError for an edit that cannot be made.
 * Names of facts, tuning values and actions are checked when the result is compiled.
 */
export function editChart(chart: Chart, edit: Edit): Chart {
  const tree = treeOf(chart);
  const edited = applyEdit(tree, edit);
  const editedTree = treeOf(edited);
  if (edit.op === 'addExit') refuseSecondUnguarded(editedTree, editedTree.byPath.get(edit.from)!, edit.exit);
  return edited;
}

function applyEdit(tree: StateTree, edit: Edit): Chart {
  switch (edit.op) {
    case 'addState': {
      const parent = stateAt(tree, edit.parent ?? '');
      if (parent.named.has(edit.name))
        refuse(tree, parent, `it already has a state ${quote(edit.name)}. Choose another name.`);
      return rewrite(parent, (state) => {
        if (parent.kind === 'leaf') state.initial = edit.name;
        state.states = { ...state.states, [edit.name]: edit.state ?? {} };
      });
    }
    case 'deleteState': {
      const doomed = stateAt(tree, edit.path);
      refuseIfNeeded(tree, doomed);
      return rewrite(doomed.parent!, (state) => {
        state.states = Object.fromEntries(Object.entries(state.states!).filter(([name]) => name !== doomed.name));
      });
    }
    case 'addExit': {
      const from = stateAt(tree, edit.from);
      const { name } = edit.exit;
      if (name !== undefined && [...from.interrupts, ...from.exits].some((exit) => exit.source.name === name)) {
        refuse(tree, from, `it already has an exit ${quote(name)}. Choose another name.`);
      }
      return rewrite(from, (state) => {
        state.exits = listOf(state.exits).toSpliced(edit.at ?? Infinity, 0, edit.exit);
      });
    }
    case 'deleteExit': {
      const from = stateAt(tree, edit.from);
      const exits = [...from.exits, ...from.interrupts];
      const doomed = exits.find((exit) => exit.name === edit.name);
      if (!doomed)
        throw unknownName(
          'exit',
          edit.name,
          exits.map((exit) => exit.name),
          placeOf(tree, from),
        );
      return rewrite(from, (state) => {
        if (doomed.trigger === 'interrupt')
          state.interrupts = state.interrupts!.toSpliced(from.interrupts.indexOf(doomed), 1);
        else state.exits = state.exits!.toSpliced(from.exits.indexOf(doomed), 1);
      });
    }
  }
}

function stateAt(tree: StateTree, path: string): StateNode {
  return lookUp('state', path, Object.fromEntries(tree.byPath), placeOf(tree, tree.states[0]));
}

function refuse(tree: StateTree, state: StateNode, problem: string): never {
  throw new InputError(`${placeOf(tree, state)}: ${problem}`);
}

/** Copies the chart down to `state` and changes that copy. A part on the way is written out, so its other users stay as they are. */
function rewrite(state: StateNode, change: (copy: Writable<State>) => void): Chart {
  const { use: _part, ...copy } = state.source;
  change(copy);
  if (!state.parent) return copy as Chart;
  return rewrite(state.parent, (parent) => {
    parent.states = { ...parent.states, [state.name]: copy };
  });
}

function refuseIfNeeded(tree: StateTree, doomed: StateNode): void {
  if (!doomed.parent) refuse(tree, doomed, 'the machine itself cannot be deleted. Name one of its states.');
  const goes = (state: StateNode): boolean => state === doomed || isInside(state, doomed);
  const follower = tree.states.find((state) => !goes(state) && state.defaults.some(goes));
  if (follower === doomed.parent)
    refuse(tree, doomed, 'it is the initial state. Make another state the initial one first.');
  if (follower) refuse(tree, doomed, `the history state ${quote(follower.path)} leads to it. Change its target first.`);
  const exit = tree.exits.find(({ from, to }) => !goes(from) && to.some(goes));
  if (exit) {
    refuse(
      tree,
      doomed,
      `the exit ${quote(exit.name)} of ${quote(exit.from.path || tree.id)} still leads to it. Delete that exit first.`,
    );
  }
}

function refuseSecondUnguarded(tree: StateTree, from: StateNode, added: Exit): void {
  const { trigger, event, name } = from.exits.find((exit) => exit.source === added)!;
  if (added.when !== undefined || trigger === 'fired') return;
  const rivals = from.exits.filter(
    (exit) => exit.trigger === trigger && exit.event === event && exit.source.when === undefined,
  );
  if (rivals.length > 1) {
    refuse(
      tree,
      from,
      `it already has an unguarded exit for ${quote(added.on ?? trigger)}, so ${quote(name)} would be a second. Add a guard, or delete the other.`,
    );
  }
}
