import { InputError, quote, unknownName } from '../../core/input-error.ts';
import type { TuningValues } from '../../core/tuning.ts';
import { bindCalls, type Call, type CallScope } from '../calls.ts';
import { amountOf, equals, FAILS, Guards, HOLDS, type GuardScope, type Test } from '../guards.ts';
import type { ActionTable, FactColumns } from '../vocabulary.ts';
import type { Memory } from './memory.ts';
import { findState } from './targets.ts';
import { placeOf, type ExitNode, type StateNode, type StateTree } from './tree.ts';

export type StateCall = Call<StateNode>;

/** A state tree's guards and actions, bound to columns and functions. Building one checks every name. */
export class Program {
  readonly guards: Guards;
  /** By exit. */
  readonly when: Test[] = [];
  readonly effects: StateCall[][] = [];
  /** By state. */
  readonly enter: StateCall[][] = [];
  readonly leave: StateCall[][] = [];
  /** By innermost state: what it and its parents do each tick. A parent of several layers acts in the first. */
  readonly act: StateCall[][] = [];
  /** By innermost state: fails when nothing in it or its parents can fire this tick, which is nearly always. */
  readonly watch: Test[] = [];
  readonly scopeOf: (state: StateNode, exit?: string) => GuardScope & CallScope;

  constructor(tree: StateTree, memory: Memory, facts: FactColumns, tuning: TuningValues, actions: ActionTable) {
    this.guards = new Guards(tuning);
    const isActive = (state: StateNode, yes: Test, no: Test): Test =>
      state.kind === 'history' ? no : equals(memory.active[state.cell], state.index, yes, no);

    this.scopeOf = (state, exit) => {
      const place = placeOf(tree, state, exit);
      const variable = (name: string, what = 'variable', others: string[] = []): Float64Array => {
        const column = memory.find(state, name);
        if (column) return column;
        for (let outer: StateNode | undefined = state; outer; outer = outer.parent) {
          others.push(...Object.keys(memory.data[outer.index]));
        }
        throw unknownName(what, name, others, place);
      };
      return {
        place,
        actions,
        tuning,
        enteredAt: memory.enteredAt[state.cell],
        checkVariable: (name) => variable(name),
        column: (name) => (Object.hasOwn(facts, name) ? facts[name] : variable(name, 'fact', Object.keys(facts))),
        isIn: (name, yes, no) => isActive(findState(tree, state, name, place), yes, no),
      };
    };

    const watchFor = (rest: Test, exit: ExitNode): Test => {
      const { trigger, source, from, to, name } = exit;
      const scope = this.scopeOf(from, name);
      this.when[exit.index] = this.guards.compile(source.when, scope);
      this.effects[exit.index] = bindCalls(source.do, from, scope);
      amountOf(source.after ?? 0, tuning, scope.place);
      // An `always` exit with no guard has had its turn when the agent last settled; time alone changes nothing for it.
      const polled = trigger === 'tick' || (trigger === 'always' && source.when !== undefined);
      if (polled) return this.guards.compile(source.when, scope, HOLDS, rest);
      if (trigger !== 'interrupt') return rest;
      const unlessThere = to.reduce((there, target) => isActive(target, there, HOLDS), rest);
      return this.guards.compile(source.when, scope, unlessThere, rest);
    };

    for (const state of tree.states) {
      const { index, parent, source } = state;
      const scope = this.scopeOf(state);
      const clash = Object.keys(memory.data[index]).find((name) => Object.hasOwn(facts, name));
      if (clash) throw new InputError(`${scope.place}: ${quote(clash)} is already a fact. Rename the variable.`);
      const inherited = parent?.layer === state.layer ? this.act[parent.index] : [];
      this.enter[index] = bindCalls(source.enter, state, scope);
      this.leave[index] = bindCalls(source.leave, state, scope);
      this.act[index] = [...inherited, ...bindCalls(source.act, state, scope)];
      this.watch[index] = [...state.interrupts, ...state.exits].reduce(
        watchFor,
        parent ? this.watch[parent.index] : FAILS,
      );
    }
    // In a column of leaves, 0 means that the layer is not in use.
    this.watch[0] = FAILS;
    this.act[0] = [];
  }
}
