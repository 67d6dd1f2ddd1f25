import { InputError, quote, unknownName } from '../../core/input-error.ts';
import { listOf } from '../../core/records.ts';
import type { Exit } from './chart.ts';
import { isInside, type StateNode, type StateTree } from './tree.ts';

/**
 * Finds the state that `name` means when written in `from`. `.Child` is a child and `#id` is anywhere. Any other
 * path starts at a sibling, failing that at a sibling of the nearest parent that has one, and lastly at a child.
 */
export function findState(tree: StateTree, from: StateNode, name: string, place: string): StateNode {
  const steps = name.split('.');
  let found: StateNode | undefined;
  if (name.startsWith('#')) {
    found = tree.byId.get(name.slice(1)) ?? descend(tree.byId.get(steps[0].slice(1)), steps.slice(1));
  } else if (name.startsWith('.')) {
    found = descend(from, steps.slice(1));
  } else {
    for (let scope = from.parent; scope && !found; scope = scope.parent) found = descend(scope, steps);
    found ??= descend(from, steps);
  }
  if (found) return found;
  const near = (from.parent ?? from).named.keys();
  const ids = [...tree.byId.keys()].map((id) => `#${id}`);
  throw unknownName('state', name, [...near, ...[...tree.byPath.keys()].slice(1), ...ids], place);
}

function descend(start: StateNode | undefined, steps: string[]): StateNode | undefined {
  return steps.reduce((state, step) => state?.named.get(step), start);
}

/** Resolves an exit's targets, which must each lie in a layer of their own. */
export function findTargets(tree: StateTree, from: StateNode, names: Exit['to'], place: string): StateNode[] {
  const targets = listOf(names).map((name) => findState(tree, from, name, place));
  // A history state stands for something inside its parent.
  const claims = targets.map((state) => (state.kind === 'history' ? state.parent! : state));
  claims.sort((a, b) => a.index - b.index);
  for (let index = 1; index < claims.length; index++) {
    const [first, second] = [claims[index - 1], claims[index]];
    let shared = first;
    while (shared !== second && !isInside(second, shared)) shared = shared.parent!;
    if (shared !== first && shared.kind === 'parallel') continue;
    throw new InputError(
      `${place}: ${quote(first.path)} and ${quote(second.path)} are not in different layers. Keep one of the two targets.`,
    );
  }
  return targets;
}
