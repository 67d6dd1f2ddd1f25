import { unknownName } from '../../core/input-error.ts';
import { listOf } from '../../core/records.ts';
import type { Exit } from './chart.ts';
import type { StateNode, StateTree } from './tree.ts';

interface Finder<Node> {
  get(name: string): Node | undefined;
}

/** A state of a tree, or of a draft. */
interface Nested<Node> {
  parent: Node | undefined;
  named: Finder<Node>;
}

/**
 * Finds the state that `name` means when written in `from`. `.Child` is a child and `#id` is anywhere. Any other
 * path starts at a sibling, failing that at a sibling of the nearest parent that has one, and lastly at a child.
 */
export function stateNamed<Node extends Nested<Node>>(
  tree: { byId: Finder<Node> },
  from: Node,
  name: string,
): Node | undefined {
  const steps = name.split('.');
  const [first, ...rest] = steps;
  if (name.startsWith('#')) return tree.byId.get(name.slice(1)) ?? descend(tree.byId.get(first.slice(1)), rest);
  if (name.startsWith('.')) return descend(from, rest);
  let found: Node | undefined;
  for (let scope = from.parent; scope && !found; scope = scope.parent) found = descend(scope, steps);
  return found ?? descend(from, steps);
}

/** As `stateNamed`, but throws an InputError if there is none. */
export function findState(tree: StateTree, from: StateNode, name: string, place: string): StateNode {
  const found = stateNamed(tree, from, name);
  if (found) return found;
  const near = (from.parent ?? from).named.keys();
  const ids = [...tree.byId.keys()].map((id) => `#${id}`);
  throw unknownName('state', name, [...near, ...[...tree.byPath.keys()].slice(1), ...ids], place);
}

function descend<Node extends Nested<Node>>(start: Node | undefined, steps: string[]): Node | undefined {
  return steps.reduce((state, step) => state?.named.get(step), start);
}

export function findTargets(tree: StateTree, from: StateNode, names: Exit['to']): StateNode[] {
  return listOf(names).map((name) => stateNamed(tree, from, name)!);
}
