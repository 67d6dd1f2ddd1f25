import { InputError, unknownName } from '../../core/input-error.ts';
import { mapValues } from '../../core/records.ts';
import { exactTicks, toTicks } from '../../core/ticks.ts';
import { resolveTuning, type TuningValues } from '../../core/tuning.ts';
import { amountOf, passes } from '../guards.ts';
import type { Minds, MindsOptions, Transition } from '../minds.ts';
import type { ActionTable, FactColumns } from '../vocabulary.ts';
import type { Chart } from './chart.ts';
import { Choice } from './choice.ts';
import { Cursor } from './cursor.ts';
import { Mail, type Letter } from '../mail.ts';
import { Memory, type SavedMemory } from './memory.ts';
import { Program } from './program.ts';
import { statesEntered } from './route.ts';
import { Stepper } from './stepper.ts';
import type { Tallies } from './tallies.ts';
import { placeOf, type StateNode, type StateTree } from './tree.ts';

/** Steps that one cause may lead to, besides a few for each state and agent, before it counts as an endless loop. */
const SPARE_STEPS = 10_000;

type SavedAgents = [now: number, memory: SavedMemory, mail: Mail['boxes']];

/** All the agents that one machine runs. An agent is an id from 0 to `capacity` - 1. */
export class Agents<
  Facts extends FactColumns = FactColumns,
  Tuning extends TuningValues = TuningValues,
> implements Minds<Chart> {
  declare readonly chart: Chart;
  declare readonly actions: ActionTable;
  declare readonly capacity: number;
  declare readonly world: unknown;
  declare readonly facts: Facts;
  declare readonly tuning: Tuning;
  declare readonly paths: readonly string[];
  declare readonly leaves: readonly Uint16Array[];
  declare readonly headcount: Int32Array;
  /** Kept for the agents of `compileMachine`, which are all those of a run. */
  declare tallies?: Tallies;
  /** The number of times that the agents have decided. */
  declare now: number;
  declare onTransition?: (transition: Transition) => void;
  declare pauseAt: Minds['pauseAt'];
  onWarning: (message: string) => void = console.warn;

  // The workings, open to the tools that explain and edit machines.
  declare readonly tree: StateTree;
  declare readonly memory: Memory;
  declare readonly program: Program;
  readonly mail = new Mail();
  declare readonly choice: Choice;
  declare readonly cursor: Cursor;
  declare readonly stepper: Stepper;
  /** An agent is being served, so anything else must wait. */
  busy = false;
  /** Called before each step past the limit, with their number so far. It must throw sooner or later. */
  onOverrun: (steps: number) => void = () => {
    throw new InputError(`${placeOf(this.tree)}: an endless loop of transitions.`);
  };

  /** Work that actions asked for, to be done once the agent being served has settled. */
  readonly #chores: (() => void)[] = [];
  #stepsLeft = 0;
  #thinkPeriod = 1;

  /** Takes the chart to be sound; `compileMachine` checks it. */
  constructor(chart: Chart, tree: StateTree, actions: ActionTable, options: MindsOptions) {
    const { capacity } = options;
    this.chart = chart;
    this.actions = actions;
    this.capacity = capacity;
    this.world = options.world;
    this.now = options.now ?? 0;
    this.facts = (options.facts ?? mapValues(chart.facts ?? {}, () => new Float64Array(capacity))) as Facts;
    this.tuning = (options.tuning ?? resolveTuning(chart.tuning)) as Tuning;
    this.tree = tree;
    this.paths = tree.states.map((state) => state.path);
    this.memory = new Memory(tree, chart.variables, capacity);
    this.leaves = this.memory.leaves;
    this.headcount = this.memory.headcount;
    this.program = new Program(tree, this.memory, this.facts, this.tuning, actions);
    this.choice = new Choice(tree, this.memory, this.program, this.mail);
    this.cursor = new Cursor(this);
    this.stepper = new Stepper(this);
    this.retune();
  }

  /** Enters the initial state, afresh if the agent was already running. */
  start(agent: number): void {
    if (!(agent >= 0 && agent < this.capacity)) {
      throw new InputError(`Agent ${agent} is outside the capacity of ${this.capacity}. Raise it.`);
    }
    this.stop(agent);
    this.serve(agent, () => {
      const [from] = this.tree.states;
      this.memory.admit(agent);
      this.memory.write(agent, from, this.chart.variables);
      this.stepper.enter(
        statesEntered([{ from, to: [from], source: { reenter: true } }], (history) => history.defaults),
      );
    });
  }

  stop(agent: number): void {
    this.serve(agent, () => {
      this.memory.forget(agent);
      this.mail.boxes.delete(agent);
    });
  }

  /** Decides, then acts. Write the facts first. */
  tick(): void {
    this.decide();
    this.act();
  }

  decide(): void {
    const now = ++this.now;
    const { leaves, memory } = this;
    const { watch, guards } = this.program;
    guards.advance(now);
    if (this.mail.boxes.size) for (const agent of this.mail.due(now)) this.serve(agent);
    if (now % this.#thinkPeriod) return;
    const [firstLayer] = leaves;
    const watched = this.pauseAt?.agent ?? -1;
    for (let agent = memory.end && memory.first; agent < memory.end; agent++) {
      if (agent === watched) this.pauseAt!.pause();
      let stirred = passes(watch[firstLayer[agent]], agent);
      for (let layer = 1; layer < leaves.length && !stirred; layer++)
        stirred = passes(watch[leaves[layer][agent]], agent);
      if (stirred) this.serve(agent, this.#think);
    }
  }

  act(): void {
    const { leaves, memory, cursor } = this;
    const { act } = this.program;
    try {
      for (let agent = memory.end && memory.first; agent < memory.end; agent++) {
        if (memory.halted[agent]) continue;
        this.busy = true;
        cursor.id = agent;
        for (let layer = 0; layer < leaves.length; layer++) cursor.run(act[leaves[layer][agent]]);
        this.busy = false;
        if (this.#chores.length || cursor.raised.length) this.serve(agent);
      }
    } finally {
      this.busy = false;
    }
  }

  /** Without a delay the event is handled before this returns or, from inside an action, once the agent has settled. */
  send(agent: number, event: string, data?: unknown, delay = 0, owner?: StateNode): void {
    const due = this.now + Math.max(0, exactTicks(delay));
    this.#post(agent, { due, owner: owner?.index ?? -1, exit: -1, event, data: data && structuredClone(data) });
  }

  /** Takes the named exit of the innermost active state that has one. If none has, it warns and returns false. */
  fire(agent: number, name: string): boolean {
    const exits = this.memory
      .activeStates(agent)
      .reverse()
      .flatMap((state) => state.exits);
    const exit = exits.find((other) => other.name === name);
    if (exit) {
      this.#post(agent, { due: this.now, owner: exit.from.index, exit: exit.index });
    } else {
      const names = exits.map((other) => other.name);
      const place = placeOf(this.tree, this.tree.states[this.leaves[0][agent]]);
      this.onWarning(unknownName('exit', name, names, place).message);
    }
    return !!exit;
  }

  /** Changes tuning values, and has the guards take them up. */
  retune(changes: Partial<Tuning> = {}): void {
    const checked = resolveTuning(this.chart.tuning, changes);
    for (const name in changes) (this.tuning as TuningValues)[name] = checked[name];
    this.#thinkPeriod = Math.max(1, toTicks(amountOf(this.chart.thinkEvery ?? 0, this.tuning)));
    this.program.retune(this.now);
  }

  active(agent: number): string[] {
    return this.leaves.filter((layer) => layer[agent]).map((layer) => this.paths[layer[agent]]);
  }

  isIn(agent: number, path: string): boolean {
    const state = this.tree.byPath.get(path);
    if (!state) throw unknownName('state', path, this.paths, placeOf(this.tree));
    return this.memory.isActive(agent, state);
  }

  values(agent: number): Record<string, number> {
    const values: Record<string, number> = {};
    for (const { index, path } of this.memory.activeStates(agent)) {
      for (const [name, column] of Object.entries(this.memory.data[index]))
        values[path ? `${path}.${name}` : name] = column[agent];
    }
    return values;
  }

  save(): SavedAgents {
    return [this.now, this.memory.save(), this.mail.boxes.size ? structuredClone(this.mail.boxes) : new Map()];
  }

  /** Puts back what `save` gave. No action runs. */
  load([now, memory, mail]: SavedAgents): void {
    this.now = now;
    this.memory.load(memory);
    this.mail.boxes = structuredClone(mail);
    this.retune();
  }

  /** Does `work` for the agent, then runs it to completion, and then every agent that its actions wrote to. */
  serve(agent: number, work?: () => void): void {
    if (this.busy) return this.#defer(agent, work);
    this.busy = true;
    this.#stepsLeft = SPARE_STEPS + 4 * (this.paths.length + this.memory.end);
    try {
      this.#settle(agent, work);
      for (const chore of this.#chores) chore();
    } finally {
      this.busy = false;
      if (this.#chores.length) this.#chores.length = 0;
      if (this.cursor.raised.length) this.cursor.raised.length = 0;
      this.cursor.letter = undefined;
    }
  }

  #defer(agent: number, work: (() => void) | undefined): void {
    this.#chores.push(() => this.#settle(agent, work));
  }

  #post(agent: number, letter: Letter): void {
    this.mail.post(agent, letter);
    if (letter.due <= this.now) this.serve(agent);
  }

  readonly #think = (): void => {
    if (this.memory.halted[this.cursor.id]) return;
    this.choice.begin(this.cursor.id);
    this.choice.onEvent();
    this.#step();
  };

  #settle(agent: number, work: (() => void) | undefined): void {
    const { choice, cursor, memory } = this;
    cursor.id = agent;
    cursor.letter = undefined;
    work?.();
    // An `always` exit that changes nothing is not tried again until an event has come between.
    let restless = work !== undefined;
    while (this.leaves[0][agent] && !memory.halted[agent]) {
      choice.begin(agent);
      if (restless) choice.onSettling();
      if (choice.count) {
        restless = this.#step();
        continue;
      }
      cursor.letter = cursor.raised.shift() ?? (this.mail.boxes.get(agent) && this.#nextLetter(agent));
      if (!cursor.letter) return;
      this.#open(agent, cursor.letter);
      restless = true;
    }
    cursor.raised.length = 0;
    this.mail.boxes.delete(agent);
  }

  #open(agent: number, letter: Letter): void {
    const owner = this.tree.states[letter.owner] as StateNode | undefined;
    if (letter.exit >= 0) {
      this.choice.onExit(this.tree.exits[letter.exit], letter);
    } else {
      if (owner && owner.doneEvent === letter.event) this.memory.locked[owner.cell][agent] = 0;
      this.choice.onEvent(letter);
    }
    this.#step();
  }

  /** Takes from the agent's mail the first exit that a lock held back and no longer does, or else what is due. */
  #nextLetter(agent: number): Letter | undefined {
    const free = this.mail.boxes
      .get(agent)!
      .find((letter) => letter.due === Infinity && !this.choice.lockOn(this.tree.exits[letter.exit], agent));
    if (free) this.mail.discard(agent, (letter) => letter === free);
    return free ?? this.mail.take(agent, this.now);
  }

  #step(): boolean {
    if (--this.#stepsLeft < 0) this.onOverrun(-this.#stepsLeft);
    return this.choice.count > 0 && this.stepper.take();
  }
}
