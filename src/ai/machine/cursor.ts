import { unknownName } from '../../core/input-error.ts';
import { TICKS_PER_SECOND } from '../../core/ticks.ts';
import type { TuningValues } from '../../core/tuning.ts';
import type { Agent } from '../vocabulary.ts';
import type { Letter } from '../mail.ts';
import type { Memory } from './memory.ts';
import type { StateCall } from './program.ts';
import { placeOf, type StateNode, type StateTree } from './tree.ts';

/** What actions may ask of the agents that they run for. */
export interface Host {
  readonly now: number;
  readonly tree: StateTree;
  readonly memory: Memory;
  readonly tuning: TuningValues;
  readonly world: unknown;
  send(agent: number, event: string, data?: unknown, delay?: number, owner?: StateNode): void;
  fire(agent: number, exit: string): boolean;
}

/** The one `Agent` object of a machine, pointed at whichever agent is being served. */
export class Cursor implements Agent {
  id = 0;
  declare readonly tuning: TuningValues;
  declare letter: Letter | undefined;
  /** Events raised in this step, which come before any from outside. */
  readonly raised: Letter[] = [];
  /** Counts changes to data and history, so that the settling loop can tell whether a step did anything. */
  writes = 0;
  /** The owner of the running action. */
  #state!: StateNode;
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
    this.tuning = host.tuning;
  }

  run(calls: readonly StateCall[]): void {
    for (let index = 0; index < calls.length; index++) {
      const call = calls[index];
      this.#state = call.owner;
      call.run(this.#host.world, this, call.argument);
    }
  }

  get timeInState(): number {
    return (this.#host.now - this.#host.memory.enteredAt[this.#state.cell][this.id]) / TICKS_PER_SECOND;
  }

  get event(): string | undefined {
    return this.letter?.event;
  }

  get eventData(): unknown {
    return this.letter?.data;
  }

  get(name: string): number {
    return this.#column(name)[this.id];
  }

  set(name: string, value: number): void {
    this.#column(name)[this.id] = value;
    this.writes++;
  }

  raise(event: string, data?: unknown): void {
    this.raised.push({ due: 0, owner: -1, exit: -1, event, data });
  }

  send(event: string, data?: unknown, delay?: number): void {
    this.#host.send(this.id, event, data, delay);
  }

  fire(exit: string): void {
    this.#host.fire(this.id, exit);
  }

  finish(delay?: number): void {
    this.#host.send(this.id, this.#state.doneEvent, undefined, delay, this.#state);
  }

  #column(name: string): Float64Array {
    const { memory, tree } = this.#host;
    const column = memory.find(this.#state, name);
    if (column) return column;
    throw unknownName('variable', name, memory.data.flatMap(Object.keys), placeOf(tree, this.#state));
  }
}
