import type { Edit } from '../ai/machine/edit.ts';

/** Everything that can reach a run from outside. It is plain JSON. */
export type Command =
  /** Changes a tuning value. */
  | { type: 'set'; name: string; value: number }
  /** Changes one of the setting's controls: a key went down, the pointer moved. */
  | { type: 'control'; name: string; value: number }
  /** Puts an entity on a spot. */
  | { type: 'place'; id: number; x: number; z: number }
  /** Sends an event to an agent. */
  | { type: 'send'; id: number; event: string }
  /** Changes a machine, and moves its agents over. */
  | { type: 'edit'; machine: string; edit: Edit };

/** A command stamped `tick` is applied once that tick is over, before anything else happens in the next. */
export type StampedCommand = Command & { tick: number };
