import { InputError, quote, unknownName } from '../../core/input-error.ts';
import { listOf, mapValues, withoutBlanks } from '../../core/records.ts';
import type { Chart, Exit, State } from '../machine/chart.ts';
import type { Names } from '../vocabulary.ts';

type Json = Record<string, unknown>;
type ReadExit = Exit & { interrupt?: boolean };

/** Fields that do not change how a chart behaves. */
const NOTES = ['description', 'meta', 'tags', 'version', '$schema'];
const STATE_FIELDS = [
  'id',
  'type',
  'initial',
  'states',
  'history',
  'target',
  'on',
  'always',
  'after',
  'onDone',
  'entry',
  'exit',
];
const TRANSITION_FIELDS = ['target', 'actions', 'reenter', 'guard'];

/** An exit that only an action fires is exported under an event with this prefix. */
export const FIRE_PREFIX = 'fire:';

const REMEDIES: Readonly<Record<string, string>> = {
  cond: 'It belongs to XState 4; write it as "when" in our own format.',
  context: 'Use "variables" in our own format.',
  invoke: 'Use an "act" action in our own format.',
  output: 'Remove it.',
  exits: 'If this is a Stateyard file, it lacks "format" and "version".',
  interrupts: 'If this is a Stateyard file, it lacks "format" and "version".',
};

/** Translates XState 5's JSON config. What a chart cannot represent is refused by name. */
export function chartFromXState(config: unknown, label: string): Chart {
  const placeAt = (path: string[]): string => (path.length ? `${label}, state ${quote(path.join('.'))}` : label);

  function readState(json: unknown, path: string[], siblings: string[]): State {
    const place = placeAt(path);
    const node = onlyFields(json, STATE_FIELDS, place);
    const children = objectAt(node.states ?? {}, `${place}, "states"`);
    const readExits = (transitions: unknown, trigger: Exit): ReadExit[] =>
      listOf(transitions).map((transition) => readTransition(transition, trigger, siblings, place));
    const type = node.type ?? (node.history && !Object.keys(children).length ? 'history' : undefined);
    const exits = [
      // An event with nothing behind it is swallowed, so that no parent hears it.
      ...Object.entries(objectAt(node.on ?? {}, `${place}, "on"`)).flatMap(([event, transitions]) =>
        readExits(transitions ?? {}, { on: ownName('event', event, place) }),
      ),
      ...readExits(node.onDone, { done: true }),
      ...Object.entries(objectAt(node.after ?? {}, `${place}, "after"`)).flatMap(([delay, transitions]) =>
        readExits(transitions, { after: secondsOf(delay, place) }),
      ),
      ...readExits(node.always, { always: true }),
    ];
    return withoutBlanks({
      id: node.id,
      type: type === 'atomic' || type === 'compound' ? undefined : type,
      help: node.description,
      history: node.history === true ? 'shallow' : node.history || undefined,
      target: readTargets(node.target, siblings, place),
      initial:
        node.initial instanceof Object
          ? onlyFields(node.initial, ['target'], `${place}, "initial"`).target
          : node.initial,
      enter: readActions(node.entry, place),
      leave: readActions(node.exit, place),
      ...ownFields(node),
      interrupts: exits.flatMap(({ interrupt, ...exit }) => (interrupt ? exit : [])),
      exits: exits.filter(({ interrupt }) => !interrupt),
      states:
        node.states && mapValues(children, (child, name) => readState(child, [...path, name], Object.keys(children))),
    });
  }

  const { context, ...rest } = objectAt(config, label);
  const top = isOwnExport(config)
    ? { ...readState(rest, [], []), ...withoutBlanks<Json>({ variables: context }) }
    : readState(config, [], []);
  if (!top.states) throw new InputError(`${label} is not a machine: it has no "states".`);
  return { id: '(machine)', ...top } as Chart;
}

export function isOwnExport(config: unknown): boolean {
  return 'id' in ownFields(config);
}

function readTransition(json: unknown, trigger: Exit, siblings: string[], place: string): ReadExit {
  const node = typeof json === 'string' ? { target: json } : onlyFields(json, TRANSITION_FIELDS, place);
  const own = ownFields(node);
  const when = readGuard(node.guard, place);
  const needsNoEvent = (trigger.on === 'tick' && when !== undefined) || trigger.on === FIRE_PREFIX + own.name;
  return withoutBlanks({
    ...(needsNoEvent ? {} : trigger),
    ...own,
    when,
    to: readTargets(node.target, siblings, place),
    do: readActions(node.actions, place),
    reenter: node.reenter,
  });
}

/** Only a guard that we exported holds its whole meaning. Its `unless` says what our own priorities say anyway. */
function readGuard(guard: unknown, place: string): unknown {
  const params = Object(Object(guard).params) as Json;
  if (guard === undefined || 'when' in params || 'unless' in params) return params.when;
  throw new InputError(
    `${place}: "guard" is not supported in an XState config. Its code is not in the file; write it as "when" in our own format.`,
  );
}

/** A plain name must be a sibling's here, though our own format would look further. */
function readTargets(targets: unknown, siblings: string[], place: string): unknown {
  if (targets === '') return undefined;
  const names = listOf(targets).map((target) => {
    if (typeof target !== 'string')
      throw new InputError(`${place}: a target must be a state's name, not ${JSON.stringify(target)}.`);
    const name = target.replace(/\\(.)/gs, '$1');
    if (/^[#.]/.test(name) || siblings.includes(name.split('.')[0])) return name;
    throw unknownName('target', name, siblings.length ? siblings : [`.${name}`], place);
  });
  return names.length > 1 ? names : names[0];
}

function readActions(actions: unknown, place: string): Names['call'][] {
  return listOf(actions).map((action) => {
    const { type, params } =
      typeof action === 'string' ? ({ type: action } as Json) : objectAt(action, `${place}, an action`);
    if (typeof type !== 'string') throw new InputError(`${place}: an action needs a "type".`);
    return params === undefined ? ownName('action', type, place) : { [ownName('action', type, place)]: params };
  });
}

function ownName(what: string, name: string, place: string): string {
  if (!name.startsWith('xstate.')) return name;
  throw new InputError(`${place}: XState's built-in ${what} ${quote(name)} is not supported. Remove it.`);
}

function secondsOf(delay: string, place: string): number {
  if (Number(delay) >= 0 && Number.isFinite(Number(delay))) return Number(delay) / 1000;
  throw new InputError(`${place}: the delay ${quote(delay)} is not supported. Give it in milliseconds.`);
}

function objectAt(json: unknown, place: string): Json {
  if (typeof json === 'object' && json !== null && !Array.isArray(json)) return json as Json;
  throw new InputError(`${place}: expected an object, not ${Array.isArray(json) ? 'a list' : JSON.stringify(json)}.`);
}

function onlyFields(json: unknown, known: string[], place: string): Json {
  const node = objectAt(json, place);
  for (const [field, value] of Object.entries(node)) {
    if (known.includes(field) || NOTES.includes(field) || (field === 'context' && JSON.stringify(value) === '{}'))
      continue;
    if (!Object.hasOwn(REMEDIES, field)) throw unknownName('field', field, known, place);
    throw new InputError(`${place}: ${quote(field)} is not supported in an XState config. ${REMEDIES[field]}`);
  }
  return node;
}

/** What our own export has noted on a state or transition. Its shape is checked afterwards, on the whole chart. */
function ownFields(node: unknown): Json {
  return Object(Object(Object(node).meta).stateyard) as Json;
}
