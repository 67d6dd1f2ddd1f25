import { Graph, layout } from '@dagrejs/dagre';
import { isInside, type ExitNode, type StateNode, type StateTree } from '../../ai/machine/tree.ts';

export interface Spot {
  x: number;
  y: number;
}

/** (x, y) is the top left corner. */
export interface Box extends Spot {
  width: number;
  height: number;
}

export interface Arrow {
  exit: ExitNode;
  points: Spot[];
  /** The middle of its label. */
  label: Spot;
  /** There is no room to show the label all the time. */
  crowded: boolean;
}

export interface GraphLayout {
  /** By state index; the first is the whole graph. */
  boxes: Box[];
  /** The "any" dot from which a parent's own exits lead to its children, by state index. */
  hubs: Map<number, Box>;
  arrows: Arrow[];
}

const LEAF_HEIGHT = 26;
const TITLE_HEIGHT = 20;
const PADDING = 7;
const HUB = { width: 30, height: 16 };
/** With more arrows than this in one parent, labels get no room of their own. */
const MOST_LABELS = 12;
/** Past this many states and arrows in one parent, ranking them takes too long, and they go in a grid. */
const MOST_RANKED = 160;
/** Up to this many arrows, a second way of ranking them is tried too. */
const MOST_TRIED_TWICE = 40;

/** A guess at the width of text in the graph's font, in which East Asian characters are about twice as wide. */
export function textWidth(text: string, size: number): number {
  return [...text].reduce((width, character) => width + (character > '\u2e7f' ? 1 : 0.57) * size, 0);
}

interface Link {
  exit: ExitNode;
  target: StateNode;
  /** The children of one parent that hold the two ends; `from` is the parent itself for its hub. */
  from: StateNode;
  to: StateNode;
}

interface Level {
  width: number;
  height: number;
  boxes: Map<StateNode, Box>;
  arrows: Arrow[];
}

/** Lays each parent's children out on their own, innermost first, to suit a panel of about `aspect` width to height. */
export function layOut(tree: StateTree, aspect: number): GraphLayout {
  const links = linksByParent(tree);
  const levels = new Map<StateNode, Level>();
  const sizeOf = (state: StateNode): Pick<Box, 'width' | 'height'> => {
    const level = levels.get(state);
    const title = state.kind === 'history' ? LEAF_HEIGHT : textWidth(state.name, 12) + 20;
    if (!level) return { width: title, height: LEAF_HEIGHT };
    return {
      width: Math.max(title, level.width + 2 * PADDING),
      height: level.height + PADDING + (state.parent ? TITLE_HEIGHT : PADDING),
    };
  };
  for (const parent of tree.states.toReversed()) {
    if (!parent.named.size) continue;
    const own = links.get(parent) ?? [];
    const sizes = new Map([...parent.named.values()].map((child) => [child, sizeOf(child)]));
    if (own.some((link) => link.from === parent)) sizes.set(parent, HUB);
    const ranks = own.length > 0 && own.length + sizes.size <= MOST_RANKED;
    const options = ranks
      ? [undefined, ...(own.length <= MOST_TRIED_TWICE ? [outwardOrder(parent, own)] : [])].flatMap((order) =>
          ['TB', 'LR'].map((way) => ranked(sizes, own, way, order)),
        )
      : [1, 2, Math.ceil(Math.sqrt(sizes.size / 3))].map((columns) => gridded(sizes, own, columns));
    const cramp = ({ width, height }: Level): number => Math.max(width / aspect, height);
    levels.set(
      parent,
      options.reduce((best, option) => (cramp(option) < cramp(best) ? option : best)),
    );
  }

  const result: GraphLayout = { boxes: [{ x: 0, y: 0, ...sizeOf(tree.states[0]) }], hubs: new Map(), arrows: [] };
  const placed: [Link, Arrow][] = [];
  for (const parent of tree.states) {
    const level = levels.get(parent);
    if (!level) continue;
    const frame = result.boxes[parent.index];
    const shift = <T extends Spot>(spot: T): T => ({
      ...spot,
      x: spot.x + frame.x + (frame.width - level.width) / 2,
      y: spot.y + frame.y + frame.height - PADDING - level.height,
    });
    for (const [state, box] of level.boxes) {
      if (state === parent) result.hubs.set(parent.index, shift(box));
      else result.boxes[state.index] = shift(box);
    }
    level.arrows.forEach((arrow, index) =>
      placed.push([
        links.get(parent)![index],
        { ...arrow, points: arrow.points.map(shift), label: shift(arrow.label) },
      ]),
    );
  }
  // An arrow between parents carries on inside them, to the states that it really joins.
  for (const [{ exit, target, from, to }, arrow] of placed) {
    if (exit.from !== from) arrow.points.unshift(edgeOf(result.boxes[exit.from.index], arrow.points[0]));
    if (target !== to) arrow.points.push(edgeOf(result.boxes[target.index], arrow.points.at(-1)!));
    result.arrows.push(arrow);
  }
  return result;
}

function linksByParent(tree: StateTree): Map<StateNode, Link[]> {
  const links = new Map<StateNode, Link[]>();
  const holder = (state: StateNode, parent: StateNode): StateNode =>
    state === parent || state.parent === parent ? state : holder(state.parent!, parent);
  for (const exit of tree.exits) {
    // An exit with no target is drawn as a loop.
    for (const target of exit.to.length ? exit.to : [exit.from]) {
      let parent = exit.from;
      while (parent.parent && !isInside(target, parent)) parent = parent.parent;
      if (!links.has(parent)) links.set(parent, []);
      links.get(parent)!.push({ exit, target, from: holder(exit.from, parent), to: holder(target, parent) });
    }
  }
  return links;
}

type Sizes = Map<StateNode, Pick<Box, 'width' | 'height'>>;

/** The states by their distance from the initial one, along arrows either way. Ranked so, a long chain folds in two. */
function outwardOrder(parent: StateNode, links: Link[]): StateNode[] {
  const order = new Set([parent.defaults[0] ?? parent.children[0]]);
  for (const state of order)
    for (const { from, to } of links) if (from === state || to === state) order.add(from).add(to);
  return [...order];
}

/** Without an `order`, ranks follow the arrows. */
function ranked(sizes: Sizes, links: Link[], rankdir: string, order: StateNode[] = []): Level {
  const runsBack = ({ from, to }: Link): boolean => order.indexOf(from) > order.indexOf(to);
  const crowded = links.length > MOST_LABELS;
  const graph = new Graph({ multigraph: true }).setGraph({
    rankdir,
    nodesep: crowded ? 7 : 14,
    edgesep: crowded ? 4 : 8,
    ranksep: crowded ? 34 : 30,
    marginx: 3,
    marginy: 3,
  });
  for (const [state, size] of sizes) graph.setNode(`s${state.index}`, { ...size });
  const edges = links.map((link, index) => {
    const { exit } = link;
    const [from, to] = runsBack(link) ? [link.to, link.from] : [link.from, link.to];
    const room = crowded ? {} : { width: textWidth(exit.name, 10) + 2, height: 12, labelpos: 'c' };
    const edge: { points?: Spot[] } & Partial<Box> = room;
    if (from !== to) graph.setEdge(`s${from.index}`, `s${to.index}`, edge, String(index));
    return edge;
  });
  layout(graph);
  const boxes = new Map<StateNode, Box>();
  for (const [state, size] of sizes) {
    const { x, y } = graph.node(`s${state.index}`) as Spot;
    boxes.set(state, { ...size, x: x - size.width / 2, y: y - size.height / 2 });
  }
  const arrows = links.map((link, index) => {
    const { points, x, y } = edges[index];
    if (!points) return straightArrow(link, boxes, true);
    if (runsBack(link)) points.reverse();
    return { exit: link.exit, points, label: x === undefined ? points[points.length >> 1] : { x, y: y! }, crowded };
  });
  const { width, height } = graph.graph() as Box;
  return { width, height, boxes, arrows };
}

function gridded(sizes: Sizes, links: Link[], columns: number): Level {
  const gap = links.length ? 30 : PADDING;
  const boxes = new Map<StateNode, Box>();
  let [x, y, width, height] = [0, 0, 0, 0];
  for (const [state, size] of sizes) {
    if (boxes.size && boxes.size % columns === 0) [x, y] = [0, height + gap];
    boxes.set(state, { x, y, ...size });
    [width, height] = [Math.max(width, x + size.width), Math.max(height, y + size.height)];
    x += size.width + gap;
  }
  return { width, height, boxes, arrows: links.map((link) => straightArrow(link, boxes, true)) };
}

function straightArrow({ exit, from, to }: Link, boxes: Map<StateNode, Box>, crowded: boolean): Arrow {
  const [start, end] = [boxes.get(from)!, boxes.get(to)!];
  if (from === to) {
    const [x, y] = [start.x + start.width, start.y];
    return {
      exit,
      points: [
        { x: x - 12, y },
        { x: x - 12, y: y - 9 },
        { x: x + 10, y: y - 9 },
        { x: x + 10, y: y + 10 },
        { x, y: y + 10 },
      ],
      label: { x, y: y - 14 },
      crowded,
    };
  }
  const points = [edgeOf(start, middleOf(end)), edgeOf(end, middleOf(start))];
  return { exit, points, label: { x: (points[0].x + points[1].x) / 2, y: (points[0].y + points[1].y) / 2 }, crowded };
}

export function middleOf({ x, y, width, height }: Box): Spot {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Where the line from a box's middle toward a spot crosses its edge. */
export function edgeOf(box: Box, toward: Spot): Spot {
  const middle = middleOf(box);
  const [dx, dy] = [toward.x - middle.x, toward.y - middle.y];
  const share = 1 / Math.max(Math.abs(dx) / (box.width / 2), Math.abs(dy) / (box.height / 2), 1e-9);
  return { x: middle.x + dx * share, y: middle.y + dy * share };
}
