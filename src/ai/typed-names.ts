// Types that infer, from a table of actions, what a definition may say about them.
import type { TuningValues } from '../core/tuning.ts';
import type { BuiltInArguments } from './calls.ts';
import type { Action } from './vocabulary.ts';

/** What the compiler assumes until it has inferred the table, so that actions written in place need no annotations. */
export type AnyActions<Tuning> = Record<string, Action<unknown, TuningValues<Tuning>, unknown>>;

type ArgumentOf<Action> = Action extends (world: never, agent: never, argument: infer Argument) => unknown
  ? Argument
  : never;

type Call<Arguments> = {
  [Name in keyof Arguments & string]:
    | (undefined extends Arguments[Name] ? Name : never)
    | { readonly [Only in Name]: Arguments[Name] };
}[keyof Arguments & string];

export type CallsOf<Actions, Tuning extends string, Variable extends string> =
  | Call<{ [Name in keyof Actions]: ArgumentOf<Actions[Name]> }>
  | Call<BuiltInArguments<Tuning, Variable>>
  | 'finish';

/** The first argument that the actions expect. */
export type WorldOf<Actions> = Actions[keyof Actions] extends (world: infer World, ...rest: never[]) => unknown
  ? World
  : unknown;
