import type { TuningValues } from '../../core/tuning.ts';
import type { Layout } from '../../sim/scenario.ts';
import type { tuning } from './tuning.ts';

export interface Field extends Layout {
  /** How many stand side by side in a full rank. */
  files: number;
}

/** Between two neighbours in a camp. */
export const SPACING = 2.2;
/** From the middle to each camp's front rank. */
export const FRONT = 10;

export function layout({ campSize }: TuningValues<typeof tuning>): Field {
  const files = Math.min(campSize, Math.ceil(Math.sqrt(4 * campSize)));
  const maxX = FRONT + Math.ceil(campSize / files) * SPACING + 1;
  const maxZ = Math.max(7, (files * SPACING) / 2 + 2);
  return { bounds: { minX: -maxX, minZ: -maxZ, maxX, maxZ }, files };
}
