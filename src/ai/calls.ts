import { InputError, quote, unknownName } from '../core/input-error.ts';
import { listOf } from '../core/records.ts';
import type { TuningValues } from '../core/tuning.ts';
import { amountOf } from './guards.ts';
import type { Action, ActionTable, Agent, Amount, Calls } from './vocabulary.ts';

type Message = string | { event: string; data?: unknown; after?: Amount };

type Assignments<Variable extends string, Tuning extends string> = {
  [Name in Variable]: Record<Name, Amount<Tuning>>;
}[Variable];

/** The arguments of the actions that every definition has. */
export interface BuiltInArguments<Tuning extends string = string, Variable extends string = string> {
  set: Assignments<Variable, Tuning>;
  add: Assignments<Variable, Tuning>;
  raise: string;
  send: Message;
  fire: string;
  finish: Amount<Tuning>;
}

type AnyAction = Action<unknown, TuningValues, unknown>;

export const builtInActions = {
  set(_: unknown, agent: Agent, values: Record<string, Amount>): void {
    for (const name in values) agent.set(name, amountOf(values[name], agent.tuning));
  },
  add(_: unknown, agent: Agent, values: Record<string, Amount>): void {
    for (const name in values) agent.set(name, agent.get(name) + amountOf(values[name], agent.tuning));
  },
  raise(_: unknown, agent: Agent, event: string): void {
    agent.raise(event);
  },
  send(_: unknown, agent: Agent, message: Message): void {
    if (typeof message === 'string') agent.send(message);
    else agent.send(message.event, message.data, amountOf(message.after ?? 0, agent.tuning));
  },
  fire(_: unknown, agent: Agent, exit: string): void {
    agent.fire(exit);
  },
  finish(_: unknown, agent: Agent, delay: Amount = 0): void {
    agent.finish(amountOf(delay, agent.tuning));
  },
};

/** An action, ready to run for the state or policy `owner`. */
export interface Call<Owner> {
  run: AnyAction;
  argument: unknown;
  owner: Owner;
}

/** Each call's name and argument, in order. */
export function callsIn(calls: Calls | undefined): [name: string, argument?: unknown][] {
  return listOf(calls).flatMap((call): [string, unknown?][] =>
    typeof call === 'string' ? [[call]] : Object.entries(call),
  );
}

export interface CallScope {
  place: string;
  actions: ActionTable;
  tuning: TuningValues;
  /** Throws unless actions may write to this name. */
  checkVariable(name: string): unknown;
}

/** Looks the actions up. A definition's own action hides a built-in one of the same name. */
export function bindCalls<Owner>(calls: Calls | undefined, owner: Owner, scope: CallScope): Call<Owner>[] {
  return callsIn(calls).map(([name, argument]) => {
    const table: ActionTable = Object.hasOwn(scope.actions, name) ? scope.actions : builtInActions;
    if (!Object.hasOwn(table, name)) {
      throw unknownName('action', name, Object.keys({ ...scope.actions, ...table }), scope.place);
    }
    if (table === builtInActions) checkBuiltIn(name, argument, scope);
    return { run: table[name] as AnyAction, argument, owner };
  });
}

function checkBuiltIn(name: string, argument: unknown, scope: CallScope): void {
  const fields = Object(argument) as Record<string, Amount>;
  const isObject = fields === argument;
  let amounts: unknown[] = [];
  let valid = typeof argument === 'string';
  if (name === 'finish') {
    [valid, amounts] = [true, [argument ?? 0]];
  } else if (name === 'set' || name === 'add') {
    [valid, amounts] = [isObject, Object.values(fields)];
    if (valid) Object.keys(fields).forEach(scope.checkVariable);
  } else if (name === 'send' && isObject) {
    [valid, amounts] = [typeof fields.event === 'string', [fields.after ?? 0]];
  }
  if (valid && amounts.every(isAmount)) return amounts.forEach((amount) => amountOf(amount, scope.tuning, scope.place));
  const wanted = name === 'finish' ? 'seconds' : name === 'set' || name === 'add' ? '{ variable: value }' : 'a name';
  throw new InputError(`${scope.place}: the action ${quote(name)} takes ${wanted}, not ${JSON.stringify(argument)}.`);
}

function isAmount(value: unknown): value is Amount {
  return Array.isArray(value) ? isAmount(value[0]) && isAmount(value[2]) : /string|number/.test(typeof value);
}
