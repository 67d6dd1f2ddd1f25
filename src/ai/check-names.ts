// What makes a guard or a call unsound, for machines and policies alike.
import { InputError, lookUp, quote, unknownName } from '../core/input-error.ts';
import type { TuningValues } from '../core/tuning.ts';
import { builtInActions, callsIn } from './calls.ts';
import { COMPARISONS, type ActionTable, type Amount, type Calls, type Guard } from './vocabulary.ts';

/** The names that may be used at one place. Each function throws an InputError for any other. */
export interface NameScope {
  place: string;
  actions: ActionTable;
  tuning: TuningValues;
  checkFact(name: string): unknown;
  /** For a name that actions write to. */
  checkVariable(name: string): unknown;
  checkState(name: string): unknown;
}

export function checkGuard(guard: Guard | undefined, scope: NameScope): void {
  if (guard === undefined) return;
  if (typeof guard === 'string') scope.checkFact(guard);
  else if ('all' in guard) for (const part of guard.all) checkGuard(part, scope);
  else if ('any' in guard) for (const part of guard.any) checkGuard(part, scope);
  else if ('not' in guard) checkGuard(guard.not, scope);
  else if ('in' in guard) scope.checkState(guard.in);
  else {
    const [name, comparison, amount] = guard;
    if (!COMPARISONS.includes(comparison)) throw unknownName('comparison', comparison, COMPARISONS, scope.place);
    checkAmount(amount, scope);
    if (name !== 'timeInState') scope.checkFact(name);
  }
}

export function checkAmount(amount: Amount | undefined, scope: NameScope): void {
  if (typeof amount === 'string') lookUp('tuning value', amount, scope.tuning, scope.place);
  if (typeof amount === 'object') for (const term of [amount[0], amount[2]]) checkAmount(term, scope);
}

export function checkCalls(calls: Calls | undefined, scope: NameScope): void {
  for (const [name, argument] of callsIn(calls)) {
    if (Object.hasOwn(scope.actions, name)) continue;
    if (!Object.hasOwn(builtInActions, name))
      throw unknownName('action', name, Object.keys({ ...scope.actions, ...builtInActions }), scope.place);
    checkBuiltIn(name, argument, scope);
  }
}

function checkBuiltIn(name: string, argument: unknown, scope: NameScope): void {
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
  if (valid && amounts.every(isAmount)) return amounts.forEach((amount) => checkAmount(amount, scope));
  const wanted = name === 'finish' ? 'seconds' : name === 'set' || name === 'add' ? '{ variable: value }' : 'a name';
  throw new InputError(`${scope.place}: the action ${quote(name)} takes ${wanted}, not ${JSON.stringify(argument)}.`);
}

function isAmount(value: unknown): value is Amount {
  return Array.isArray(value) ? isAmount(value[0]) && isAmount(value[2]) : /string|number/.test(typeof value);
}
