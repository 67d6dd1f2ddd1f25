import type { ActionTable } from '../ai/vocabulary.ts';
import type { TuningValues } from '../core/tuning.ts';
import type { Setting } from './scenario.ts';
import type { Yard } from './yard.ts';

/** `{ … } satisfies ActionsFor<typeof setting>` types every action's `world` and `agent`. */
export type ActionsFor<S extends Setting, World = Yard<S>> = ActionTable<World, TuningValues<S['tuning']>>;
