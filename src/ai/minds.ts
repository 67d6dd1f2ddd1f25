// What the run and the tools need of anything that decides for agents, be it a machine or a policy group.
import type { Point } from '../core/plane.ts';
import type { TuningTable, TuningValues } from '../core/tuning.ts';
import type { ActionTable, FactColumns, FactTable } from './vocabulary.ts';

/** Makes a chart a kind of agent of its own in a scenario, named by the chart's id. */
export interface OwnKind {
  /** The scenario's kind whose body, senses and actions it has. */
  readonly base: string;
  /** Times the base's size. */
  readonly size?: number;
  /** A CSS hex colour. */
  readonly color?: string;
  /** Tuning values that differ, for this kind, from the run's. */
  readonly values?: Readonly<Record<string, number>>;
  /** Where its agents start. */
  readonly spots?: readonly Point[];
}

/** The JSON part of a definition. */
export interface Blueprint {
  readonly id: string;
  /** `policies` for a policy group. Anything else is a state machine. */
  readonly type?: string;
  readonly facts?: FactTable;
  readonly tuning?: TuningTable;
  readonly kind?: OwnKind;
}

export interface Definition<Data extends Blueprint = Blueprint> {
  readonly chart: Data;
  readonly actions: ActionTable;
  /** Compiles `chart`, this definition's own or an edited one, against these actions. Throws an InputError. */
  compile(chart: Data, options: MindsOptions): Minds<Data>;
}

export interface MindsOptions<World = unknown> {
  /** Agent ids run from 0 to `capacity` - 1. */
  capacity: number;
  /** The first argument of every action. */
  world?: World;
  /** Read live; call `retune` after changing it. Without it, the chart's defaults apply. */
  tuning?: TuningValues;
  /** Columns to share with other minds. Without them, new ones are made. */
  facts?: FactColumns;
  /** The tick to start counting from. */
  now?: number;
}

export interface Transition {
  agent: number;
  /** The paths of the innermost state left and the innermost state entered. They are equal if there is no target. */
  from: string;
  to: string;
  name: string;
  /** An index into `Minds.leaves`. A step that moves several layers is reported once for each. */
  layer?: number;
  /** The index of the exit in the state tree, or -1 where there is none. */
  exit: number;
  /** Every state left and entered in this step, in order. */
  left: string[];
  entered: string[];
}

/** All the agents that one definition runs. */
export interface Minds<Data extends Blueprint = Blueprint> {
  readonly chart: Data;
  readonly facts: FactColumns;
  readonly tuning: TuningValues;
  /** The path of every state or policy. Index 0 is '' and stands for none. */
  readonly paths: readonly string[];
  /** For each layer, each agent's innermost state, as an index into `paths`. */
  readonly leaves: readonly Uint16Array[];
  /** How many agents are in each state, by index into `paths`. */
  readonly headcount: Int32Array;
  /** Counts that no decision reads, and that `save` therefore leaves out. */
  readonly tallies?: readonly Float64Array[];
  onTransition?: (transition: Transition) => void;
  /** For a debugger: `pause` is called just before this agent decides. */
  pauseAt?: { agent: number; pause(): void };
  onWarning: (message: string) => void;
  start(agent: number): void;
  /** Forgets the agent. No action runs. */
  stop(agent: number): void;
  /** Advances one tick and lets every agent choose. */
  decide(): void;
  act(): void;
  retune(): void;
  /** The paths of the innermost active states. */
  active(agent: number): string[];
  isIn(agent: number, path: string): boolean;
  /** The agent's variables and the data of its active states (as `path.name`), for display. */
  values(agent: number): Record<string, number>;
  send(agent: number, event: string, data?: unknown, delay?: number): void;
  /** Plain data and typed arrays. Facts are not included: they belong to whoever senses. */
  save(): unknown;
  load(saved: unknown): void;
}
