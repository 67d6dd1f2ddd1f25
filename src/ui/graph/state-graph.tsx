import type { ComponentChildren, JSX, SVGAttributes } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ExitNode, StateNode, StateTree } from '../../ai/machine/tree.ts';
import { callsText, conditionText } from '../../ai/wording.ts';
import { layOut, type GraphLayout } from './layout.ts';
import { middleOf, type Arrow, type Box, type Spot } from './shapes.ts';
import { stateAt, useLinking } from './linking.tsx';
import { usePanZoom } from './pan-zoom.ts';
import './graph.css';

export interface GraphProps {
  tree: StateTree;
  /** By state index. */
  colors: readonly string[];
  /** The indexes of the active states. */
  active: readonly number[];
  /** The index of the exit last taken, or -1. */
  lastExit: number;
  /** The shape to lay out for, as width over height. */
  aspect?: number;
  /** Packs a chart that would be too small to read into rows, and shows only the arrows of the active states. */
  packs?: boolean;
  /** The least that the view spans, so that a chart of two states is not drawn huge. */
  room?: Pick<Box, 'width' | 'height'>;
  /** With these, states and arrows are buttons. The drawing is kept until the props above change, so keep them stable. */
  onState?(state: StateNode): void;
  onExit?(exit: ExitNode): void;
  /** Called when a person has dragged from one state to another. From an "any" dot, `from` is the dot's owner. */
  onLink?(from: StateNode, to: StateNode): void;
  /** A further CSS class for some states and exits, by index. */
  marks?: { states: Record<number, string>; exits: Record<number, string> };
  /** Draws marks over the graph. */
  overlay?(layout: GraphLayout): ComponentChildren;
}

/** Sizes are in the graph's own units. With more than `mostStates`, only the active parents show their children. */
const PACKING = { above: 500, width: 330, mostStates: 24 };

export default function StateGraph({
  tree,
  colors,
  active,
  lastExit,
  aspect = 0.95,
  room = { width: 0, height: 0 },
  packs,
  onState,
  onExit,
  onLink,
  marks,
  overlay,
}: GraphProps): JSX.Element {
  const isActive = (state: StateNode): boolean => !state.parent || active.includes(state.index);
  const roomy = useMemo(() => layOut(tree, aspect), [tree, aspect]);
  const isPacked = Boolean(packs) && Math.max(roomy.boxes[0].width, roomy.boxes[0].height * aspect) > PACKING.above;
  const isOpen = (state: StateNode): boolean =>
    !isPacked || tree.states.length <= PACKING.mostStates || isActive(state);
  const layout = useMemo(
    () => (isPacked ? layOut(tree, aspect, { width: PACKING.width, isOpen }) : roomy),
    [roomy, isPacked && active.join()],
  );
  const drawing = useMemo(() => {
    const isFrame = (state: StateNode): boolean => state.named.size > 0 && isOpen(state);
    const stateShape = (state: StateNode): JSX.Element => (
      <StateShape
        key={state.index}
        state={state}
        box={layout.boxes[state.index]}
        color={colors[state.index]}
        active={isActive(state)}
        isParent={isFrame(state)}
        mark={marks?.states[state.index]}
        onPick={onState}
      />
    );
    const arrows = layout.arrows.filter(
      ({ exit }) => !isPacked || exit.index === lastExit || (isActive(exit.from) && !exit.from.named.size),
    );
    const states = tree.states.slice(1).filter((state) => isOpen(state.parent!));
    return (
      <>
        {states.filter(isFrame).map(stateShape)}
        {arrows.map((arrow, index) => (
          <ArrowShape
            key={index}
            arrow={arrow}
            live={isActive(arrow.exit.from)}
            last={arrow.exit.index === lastExit}
            mark={marks?.exits[arrow.exit.index]}
            onPick={onExit}
          />
        ))}
        {[...layout.hubs].map(([index, box]) => (
          <g
            key={index}
            class="hub"
            data-state={index}
            {...buttonProps(
              `Any state of ${tree.states[index].path || tree.id}`,
              onState && (() => onState(tree.states[index])),
            )}
          >
            <rect {...box} rx={box.height / 2} />
            <text {...middleOf(box)}>any</text>
          </g>
        ))}
        {states.filter((state) => !isFrame(state)).map(stateShape)}
      </>
    );
  }, [layout, colors, active.join(), lastExit, onState, onExit, JSON.stringify(marks)]);
  const linking = useLinking(tree, layout, onLink);
  const panZoom = usePanZoom({
    id: `${tree.id} ${aspect} ${isPacked}`,
    whole: padded(layout.boxes[0], room),
    claims: linking.press,
    partAt(element) {
      const index = stateAt(element, '.state.parent');
      return index === undefined ? undefined : padded(layout.boxes[index], room);
    },
    onBackground: () => onState?.(tree.states[0]),
  });

  return (
    <svg class={`state-graph ${isPacked ? 'packed' : ''}`} role="group" aria-label="State graph" {...panZoom}>
      <marker
        id="arrowhead"
        viewBox="0 0 8 8"
        refX={7}
        refY={4}
        markerWidth={7}
        markerHeight={7}
        markerUnits="userSpaceOnUse"
        orient="auto"
      >
        <path d="M0 0.5 8 4 0 7.5z" fill="context-stroke" />
      </marker>
      {drawing}
      {overlay?.(layout)}
      {linking.line}
    </svg>
  );
}

function padded({ x, y, width, height }: Box, room: NonNullable<GraphProps['room']>): Box {
  const size = { width: Math.max(width, room.width), height: Math.max(height, room.height) };
  return { x: x + (width - size.width) / 2, y: y + (height - size.height) / 2, ...size };
}

function buttonProps(label: string, press: (() => void) | undefined): SVGAttributes<SVGGElement> {
  if (!press) return {};
  return {
    role: 'button',
    tabindex: 0,
    'aria-label': label,
    onClick: press,
    onKeyDown: ({ key }) => (key === 'Enter' || key === ' ') && press(),
  };
}

interface StateShapeProps {
  state: StateNode;
  box: Box;
  color: string;
  active: boolean;
  /** It is drawn as a frame round its children. */
  isParent: boolean;
  mark: string | undefined;
  onPick: GraphProps['onState'];
}

function StateShape({ state, box, color, active, isParent, mark, onPick }: StateShapeProps): JSX.Element {
  const { name, path, kind, source, parent } = state;
  const hooks = (['enter', 'act', 'leave'] as const)
    .filter((hook) => source[hook])
    .map((hook) => `${hook}: ${callsText(source[hook])}`);
  const classes = [
    'state',
    kind,
    isParent ? 'parent' : 'inner',
    active && 'active',
    parent!.kind === 'parallel' && 'layer',
    source.locked && 'locked',
    mark,
  ];
  return (
    <g
      class={classes.filter(Boolean).join(' ')}
      style={{ '--state': color }}
      data-path={path}
      data-state={state.index}
      {...buttonProps(path, onPick && (() => onPick(state)))}
    >
      <title>{[path, source.help, source.locked && 'locked until done', ...hooks].filter(Boolean).join('\n')}</title>
      <rect {...box} rx={kind === 'history' ? box.height / 2 : 7} />
      {kind === 'final' && <rect x={box.x + 3} y={box.y + 3} width={box.width - 6} height={box.height - 6} rx={4} />}
      <text {...(isParent ? { x: box.x + 10, y: box.y + 11 } : middleOf(box))}>
        {kind === 'history' ? (source.history === 'deep' ? 'H*' : 'H') : name}
      </text>
      {parent!.defaults[0] === state && <circle class="initial" cx={box.x + 1} cy={box.y + 1} r={3.5} />}
    </g>
  );
}

function ArrowShape({
  arrow,
  live,
  last,
  mark,
  onPick,
}: {
  arrow: Arrow;
  live: boolean;
  last: boolean;
  mark: string | undefined;
  onPick: GraphProps['onExit'];
}): JSX.Element {
  const { exit, points, label, crowded } = arrow;
  const classes = ['arrow', exit.trigger, live && 'live', last && 'last', crowded && 'crowded', mark];
  const curve = curveThrough(points);
  return (
    <g
      class={classes.filter(Boolean).join(' ')}
      data-exit={exit.index}
      {...buttonProps(`${exit.name} from ${exit.from.path || 'any state'}`, onPick && (() => onPick(exit)))}
    >
      <title>{`${exit.name}: ${conditionText(exit)}`}</title>
      <path class="grip" d={curve} />
      <path class="line" d={curve} marker-end="url(#arrowhead)" />
      <text {...label}>{exit.name}</text>
    </g>
  );
}

/** Rounds each bend, from the middle of one leg to the middle of the next. */
function curveThrough(points: Spot[]): string {
  const bends = points.slice(1, -1).map((bend, index) => {
    const next = points[index + 2];
    const end = index === points.length - 3 ? next : { x: (bend.x + next.x) / 2, y: (bend.y + next.y) / 2 };
    return `Q${bend.x} ${bend.y} ${end.x} ${end.y}`;
  });
  return `M${points[0].x} ${points[0].y}${bends.join('') || `L${points[1].x} ${points[1].y}`}`;
}
