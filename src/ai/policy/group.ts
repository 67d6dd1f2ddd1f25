import { InputError, quote, unknownName } from '../../core/input-error.ts';
import { mapValues } from '../../core/records.ts';
import { TICKS_PER_SECOND } from '../../core/ticks.ts';
import { resolveTuning, type TuningValues } from '../../core/tuning.ts';
import { passes } from '../guards.ts';
import type { Minds, MindsOptions, Transition } from '../minds.ts';
import type { ActionTable, FactColumns } from '../vocabulary.ts';
import { placeIn, type Operation, type Policy, type PolicyChart } from './chart.ts';
import { PolicyCursor } from './cursor.ts';
import { checkStructure, Ladder, type Rung } from './ladder.ts';
import { PolicyMemory, type SavedPolicyMemory } from './memory.ts';

/** How one policy stands for one agent. Times are in seconds. */
export interface Standing {
  name: string;
  policy: Policy;
  holds: boolean;
  running: boolean;
  cooldown: number;
  cooldownLeft: number;
  pending: { operation: Operation; delay: number; left: number }[];
}

/** All the agents that one policy group runs. An agent is an id from 0 to `capacity` - 1. */
export class PolicyGroup<
  Facts extends FactColumns = FactColumns,
  Tuning extends TuningValues = TuningValues,
> implements Minds<PolicyChart> {
  readonly capacity: number;
  readonly world: unknown;
  readonly facts: Facts;
  readonly tuning: Tuning;
  /** In order of rank. */
  readonly paths: readonly string[];
  readonly leaves: readonly Uint16Array[];
  readonly headcount: Int32Array;
  /** The number of times that the agents have decided. */
  now: number;
  onTransition: ((transition: Transition) => void) | undefined = undefined;
  pauseAt: Minds['pauseAt'] = undefined;
  onWarning: (message: string) => void = console.warn;

  // The workings, open to the tools that explain policies.
  readonly memory: PolicyMemory;
  readonly ladder: Ladder;
  private readonly cursor: PolicyCursor;

  constructor(
    readonly chart: PolicyChart,
    actions: ActionTable,
    options: MindsOptions,
  ) {
    const { capacity } = options;
    this.capacity = capacity;
    this.world = options.world;
    this.now = options.now ?? 0;
    this.facts = (options.facts ?? mapValues(chart.facts ?? {}, () => new Float64Array(capacity))) as Facts;
    this.tuning = (options.tuning ?? resolveTuning(chart.tuning)) as Tuning;
    checkStructure(chart, this.facts);
    this.memory = new PolicyMemory(chart, capacity);
    this.ladder = new Ladder(chart, this.memory, this.facts, this.tuning, actions);
    this.cursor = new PolicyCursor(this);
    this.paths = ['', ...this.ladder.rungs.map(({ name }) => name)];
    this.leaves = [this.memory.leaf];
    this.headcount = this.memory.headcount;
    this.retune();
  }

  /** The agent runs no policy until it has first decided. */
  start(agent: number): void {
    if (!(agent >= 0 && agent < this.capacity)) {
      throw new InputError(`Agent ${agent} is outside the capacity of ${this.capacity}. Raise it.`);
    }
    this.memory.admit(agent, this.now);
  }

  stop(agent: number): void {
    this.memory.forget(agent);
  }

  /** Decides, then acts. Write the facts first. */
  tick(): void {
    this.decide();
    this.act();
  }

  decide(): void {
    const { memory, ladder } = this;
    const { started, leaf } = memory;
    ladder.guards.advance(++this.now);
    for (let agent = 0; agent < memory.end; agent++) {
      if (!started[agent]) continue;
      if (agent === this.pauseAt?.agent) this.pauseAt.pause();
      const chosen = ladder.choose(agent, leaf[agent]);
      if (chosen !== leaf[agent]) this.change(agent, leaf[agent], chosen);
    }
  }

  act(): void {
    const { memory, cursor, now } = this;
    const { leaf, firedAt, chosenAt } = memory;
    for (let agent = 0; agent < memory.end; agent++) {
      if (!leaf[agent]) continue;
      const rung = this.ladder.rungs[leaf[agent] - 1];
      for (let due = memory.pending.take(agent, now); due; due = memory.pending.take(agent, now))
        cursor.run(agent, rung.operations[due.operation].calls);
      const fired = firedAt[rung.index - 1][agent];
      if (now - fired >= rung.cooldown && !(rung.source.once && fired >= chosenAt[agent])) this.fire(agent, rung);
      if (leaf[agent]) cursor.run(agent, rung.act);
    }
  }

  /** Changes tuning values, and has the triggers, cooldowns and delays take them up. */
  retune(changes: Partial<Tuning> = {}): void {
    const checked = resolveTuning(this.chart.tuning, changes);
    for (const name in changes) (this.tuning as TuningValues)[name] = checked[name];
    this.ladder.retune(this.now);
  }

  active(agent: number): string[] {
    return this.memory.leaf[agent] ? [this.paths[this.memory.leaf[agent]]] : [];
  }

  isIn(agent: number, path: string): boolean {
    const index = this.paths.indexOf(path);
    if (index < 1) throw unknownName('policy', path, this.paths.slice(1), placeIn(this.chart));
    return this.memory.leaf[agent] === index;
  }

  values(agent: number): Record<string, number> {
    return mapValues(this.memory.variables, (column) => column[agent]);
  }

  /** Every policy in order of rank, as it stands for this agent. */
  standings(agent: number): Standing[] {
    const { memory, now } = this;
    return this.ladder.rungs.map(({ index, name, source, trigger, cooldown, operations }) => {
      const running = memory.leaf[agent] === index;
      const pending = (running && memory.pending.boxes.get(agent)) || [];
      return {
        name,
        policy: source,
        holds: passes(trigger, agent),
        running,
        cooldown: cooldown / TICKS_PER_SECOND,
        cooldownLeft: Math.max(0, memory.firedAt[index - 1][agent] + cooldown - now) / TICKS_PER_SECOND,
        pending: pending.map(({ operation, due }) => ({
          operation: operations[operation].source,
          delay: operations[operation].delay / TICKS_PER_SECOND,
          left: (due - now) / TICKS_PER_SECOND,
        })),
      };
    });
  }

  send(_agent: number, event: string): void {
    this.onWarning(`${placeIn(this.chart)}: policies take no events, so ${quote(event)} was dropped. Use a fact.`);
  }

  save(): [now: number, memory: SavedPolicyMemory] {
    return [this.now, this.memory.save()];
  }

  /** Puts back what `save` gave. No action runs. */
  load([now, memory]: ReturnType<PolicyGroup['save']>): void {
    this.now = now;
    this.memory.load(memory);
    this.retune();
  }

  private fire(agent: number, { index, operations }: Rung): void {
    const { memory, now } = this;
    // Any operation may remove the agent, and then nothing more of it runs.
    if (memory.leaf[agent]) memory.firedAt[index - 1][agent] = now;
    for (let at = 0; at < operations.length && memory.leaf[agent]; at++) {
      if (operations[at].delay > 0) memory.pending.post(agent, { operation: at, due: now + operations[at].delay });
      else this.cursor.run(agent, operations[at].calls);
    }
  }

  private change(agent: number, from: number, to: number): void {
    const { memory, ladder, cursor, paths } = this;
    for (
      let cancelled = memory.pending.take(agent, Infinity);
      cancelled;
      cancelled = memory.pending.take(agent, Infinity)
    )
      cursor.run(agent, ladder.rungs[from - 1].operations[cancelled.operation].stop);
    if (from) cursor.run(agent, ladder.leave);
    if (!memory.started[agent]) return;
    memory.mark(agent, to, this.now);
    this.onTransition?.({
      agent,
      from: paths[from],
      to: paths[to],
      name: from ? reasonFor(ladder.rungs[from - 1], ladder.rungs[to - 1]) : 'Chosen',
      layer: 0,
      exit: -1,
      left: from ? [paths[from]] : [],
      entered: to ? [paths[to]] : [],
    });
  }
}

function reasonFor(stopped: Rung, chosen: Rung | undefined): string {
  return chosen && chosen.priority > stopped.priority ? 'HigherPriority' : 'TriggerFailed';
}
