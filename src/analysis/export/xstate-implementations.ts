// What XState needs to run an exported config: its guards, and our built-in actions.
import { FIRE_PREFIX } from '../../ai/files/from-xstate.ts';
import { amountOf } from '../../ai/guards.ts';
import type { Blueprint } from '../../ai/minds.ts';
import type { Amount, Guard } from '../../ai/vocabulary.ts';
import { InputError, quote } from '../../core/input-error.ts';
import { mapValues } from '../../core/records.ts';
import { resolveTuning, withDefaults, type TuningValues } from '../../core/tuning.ts';
import { compares } from '../compares.ts';
import { escapePath, type GuardParams } from './to-xstate.ts';

/** The `xstate` module. It is passed in, so that this package does not depend on it. */
type XState = Record<'and' | 'or' | 'not' | 'stateIn' | 'assign' | 'raise', (...args: never[]) => unknown>;
type Creators = Record<keyof XState, (...args: unknown[]) => never>;
type Numbers = Record<string, number>;
type Step = { context: Numbers; event: Numbers };
type Message = string | { event: string; data?: unknown; after?: Amount };

/**
 * The second argument for `createMachine(config, …)`. A guard finds a variable in the context, and a fact on the event
 * (`{ type: 'tick', distance: 250 }`) or failing that in the context.
 */
export function xstateImplementations(
  config: object,
  xstate: XState,
  changes?: Partial<TuningValues>,
): Record<'guards' | 'actions', Record<string, never>> {
  const { and, or, not, stateIn, assign, raise } = xstate as Creators;
  const { tuning: table, kind } = Object(Object(config).meta?.stateyard) as Partial<Blueprint>;
  const tuning = resolveTuning(withDefaults(table, kind?.values), changes);

  function translate(guard: Guard): unknown {
    if (typeof guard === 'string') return translate([guard, '!=', 0]);
    if ('all' in guard) return and(guard.all.map(translate));
    if ('any' in guard) return or(guard.any.map(translate));
    if ('not' in guard) return not(translate(guard.not));
    if ('in' in guard) return stateIn(escapePath(guard.in));
    const [name, comparison, amount] = guard;
    return (step: Step) => compares(read(step, name), comparison, amountOf(amount, tuning));
  }

  const guards = guardsIn(config).map(({ type, params: { when = { all: [] }, unless = { any: [] } } }) => [
    type,
    translate({ all: [when, { not: unless }] }),
  ]);
  const messageOf = (message: Message): Exclude<Message, string> =>
    typeof message === 'string' ? { event: message } : message;
  const actions = {
    set: assign((_: Step, values: Record<string, Amount>) => mapValues(values, (value) => amountOf(value, tuning))),
    add: assign(({ context }: Step, values: Record<string, Amount>) =>
      mapValues(values, (value, name) => context[name] + amountOf(value, tuning)),
    ),
    raise: raise((_: Step, type: string) => ({ type })),
    fire: raise((_: Step, exit: string) => ({ type: FIRE_PREFIX + exit })),
    send: raise((_: Step, message: Message) => ({ type: messageOf(message).event, data: messageOf(message).data }), {
      delay: (_: Step, message: Message) => 1000 * amountOf(messageOf(message).after ?? 0, tuning),
    }),
  };
  return { guards: Object.fromEntries(guards), actions };
}

function read({ context, event }: Step, name: string): number {
  const value = event[name] ?? context[name];
  if (value === undefined) throw new InputError(`A guard needs ${quote(name)}. Put it on the event or in the context.`);
  return Number(value);
}

function guardsIn(json: unknown): { type: string; params: GuardParams }[] {
  if (typeof json !== 'object' || json === null) return [];
  const { guard } = json as { guard?: { type: string; params?: GuardParams } };
  return guard?.params ? [{ type: guard.type, params: guard.params }] : Object.values(json).flatMap(guardsIn);
}
