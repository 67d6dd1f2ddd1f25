import { TICKS_PER_SECOND } from '../../core/ticks.ts';
import type { TuningValues } from '../../core/tuning.ts';
import type { Agent } from '../vocabulary.ts';
import type { PolicyGroup } from './group.ts';
import type { PolicyCall } from './ladder.ts';

/** The one `Agent` object of a policy group, pointed at whichever agent is being served. */
export class PolicyCursor implements Agent {
  id = 0;
  readonly tuning: TuningValues;
  readonly event = undefined;
  readonly eventData = undefined;
  private readonly column: (name: string) => Float64Array;

  constructor(private readonly group: PolicyGroup) {
    this.tuning = group.tuning;
    this.column = group.ladder.scopeOf().column;
  }

  run(agent: number, calls: readonly PolicyCall[]): void {
    this.id = agent;
    for (let index = 0; index < calls.length; index++) calls[index].run(this.group.world, this, calls[index].argument);
  }

  get timeInState(): number {
    return (this.group.now - this.group.memory.chosenAt[this.id]) / TICKS_PER_SECOND;
  }

  get(name: string): number {
    return this.column(name)[this.id];
  }

  set(name: string, value: number): void {
    this.column(name)[this.id] = value;
  }

  raise(event: string): void {
    this.send(event);
  }

  send(event: string): void {
    this.group.send(this.id, event);
  }

  fire(exit: string): void {
    this.send(exit);
  }

  finish(): void {
    this.send('done');
  }
}
