import { InputError, lookUp, quote } from '../../core/input-error.ts';
import { listOf } from '../../core/records.ts';
import type { Chart, Exit, State } from './chart.ts';
import { findTargets } from './targets.ts';
import { placeOf, type ExitNode, type StateNode, type StateTree } from './tree.ts';

export const MAX_STATES = 20_000;
export const MAX_DEPTH = 32;

const trees = new WeakMap<Chart, StateTree>();

/** The chart's tree, built once. Throws an InputError if its structure is inconsistent. */
export function treeOf(chart: Chart): StateTree {
  let tree = trees.get(chart);
  if (!tree) {
    tree = { id: chart.id, states: [], exits: [], byPath: new Map(), byId: new Map() };
    addState(tree, chart, '', chart, undefined, 0);
    for (const state of tree.states) link(tree, state);
    trees.set(chart, tree);
  }
  return tree;
}

function refuse(tree: StateTree, state: StateNode, problem: string, exit?: string): never {
  throw new InputError(`${placeOf(tree, state, exit)}: ${problem}`);
}

function addState(
  tree: StateTree,
  chart: Chart,
  name: string,
  written: State,
  parent: StateNode | undefined,
  depth: number,
): StateNode {
  const path = parent?.parent ? `${parent.path}.${name}` : name;
  // A layer takes the cells and layers after those of its siblings; alternatives all take the same ones.
  const beside = parent?.kind === 'parallel';
  const state: StateNode = {
    index: tree.states.length,
    last: 0,
    name,
    path,
    kind: 'leaf',
    source: written,
    parent,
    children: [],
    histories: [],
    named: new Map(),
    defaults: [],
    interrupts: [],
    exits: [],
    doneEvent: `$done.${path}`,
    cell: parent ? parent.cell + (beside ? parent.cells : 1) : 0,
    cells: 1,
    layer: parent ? parent.layer + (beside ? parent.layers : 0) : 0,
    layers: 0,
  };
  if (parent && !/^(?!#|__proto__$)[^.]*[^.\s][^.]*$/.test(name)) {
    refuse(
      tree,
      parent,
      `${quote(name)} cannot name a state. Use a name that is not empty, with no "." or leading "#".`,
    );
  }
  if (depth > MAX_DEPTH) refuse(tree, state, `states nest more than ${MAX_DEPTH} deep. Flatten the chart.`);
  if (state.index > MAX_STATES) refuse(tree, tree.states[0], `it has more than ${MAX_STATES} states. Split it.`);
  if (written.use !== undefined) {
    state.source = applyPart(lookUp('part', written.use, chart.parts ?? {}, placeOf(tree, state)), written);
  }
  const { id, type, states = {} } = state.source;
  const nested = Object.entries(states);
  state.kind = type ?? (nested.length ? 'compound' : 'leaf');
  // It takes no layer of its own, so an exit to it is about its parent's first.
  if (type === 'history') state.layer = parent!.layer;
  if (nested.length && (type === 'final' || type === 'history'))
    refuse(tree, state, `a ${type} state cannot hold states.`);
  if (id !== undefined) {
    if (tree.byId.has(id)) refuse(tree, state, `the id ${quote(id)} is used twice. Rename one.`);
    tree.byId.set(id, state);
  }
  tree.states.push(state);
  tree.byPath.set(path, state);

  for (const [childName, childSource] of nested) {
    const child = addState(tree, chart, childName, childSource, state, depth + 1);
    state.named.set(childName, child);
    (child.kind === 'history' ? state.histories : state.children).push(child);
    if (child.kind === 'history') continue;
    state.cells = Math.max(state.cells, child.cell + child.cells - state.cell);
    state.layers = Math.max(state.layers, child.layer + child.layers - state.layer);
  }
  if (!state.children.length && (!parent || nested.length || type === 'parallel')) {
    refuse(tree, state, 'it holds no state to be in. Add one.');
  }
  state.layers ||= 1;
  state.last = tree.states.length - 1;
  return state;
}

/** The user's fields replace the part's, except that exits, interrupts and data are added to its own. */
function applyPart(part: State, user: State): State {
  return {
    ...part,
    ...user,
    data: { ...part.data, ...user.data },
    interrupts: [...listOf(part.interrupts), ...listOf(user.interrupts)],
    exits: [...listOf(part.exits), ...listOf(user.exits)],
  };
}

function link(tree: StateTree, state: StateNode): void {
  const { initial, target, interrupts, exits } = state.source;
  const place = placeOf(tree, state);
  if (state.kind === 'compound') {
    if (initial === undefined)
      refuse(tree, state, `it has no initial state. Try initial: ${quote(state.children[0].name)}.`);
    state.defaults = [lookUp('initial state', initial, Object.fromEntries(state.named), place)];
  } else if (state.kind === 'history') {
    const parent = state.parent!;
    const fallback = parent.kind === 'parallel' ? [parent] : parent.defaults;
    state.defaults = target === undefined ? fallback : findTargets(tree, state, target, place);
    if (
      state.defaults.some((next) => next.kind === 'history' || next.index < parent.index || next.index > parent.last)
    ) {
      refuse(tree, state, 'its default must be an ordinary state inside its parent. Set "target" to one.');
    }
  } else if (initial !== undefined && state.kind !== 'parallel') {
    refuse(tree, state, `its initial state ${quote(initial)} does not exist. Add it, or remove "initial".`);
  }
  state.interrupts = listOf(interrupts).map((exit) => addExit(tree, state, exit, true));
  state.exits = listOf(exits).map((exit) => addExit(tree, state, exit, false));
}

function addExit(tree: StateTree, from: StateNode, source: Exit, interrupt: boolean): ExitNode {
  const triggers: [ExitNode['trigger'], string?][] = [];
  if (interrupt) triggers.push(['interrupt']);
  if (source.on !== undefined) triggers.push([source.on === 'tick' ? 'tick' : 'event', source.on]);
  if (source.after !== undefined) triggers.push(['after', `$after.${listOf(source.after).join('')}.${from.path}`]);
  if (source.always) triggers.push(['always']);
  if (source.done) triggers.push(['done', from.doneEvent]);
  const [trigger, event] = triggers[0] ?? (source.when === undefined ? ['fired'] : ['tick', 'tick']);
  const name = source.name ?? source.on ?? trigger;
  if (!name.trim()) refuse(tree, from, 'an exit has an empty name or event. Give it one.');
  if (triggers.length > 1) refuse(tree, from, 'use only one of "on", "after", "always" and "done".', name);
  if (trigger === 'fired' && source.name === undefined) {
    refuse(tree, from, 'nothing can take an exit with no guard, event or name. Give it one.');
  }
  const to = findTargets(tree, from, source.to, placeOf(tree, from, name));
  const exit = { index: tree.exits.length, name, trigger, event, source, from, to };
  tree.exits.push(exit);
  return exit;
}
