import type { Area, Point } from '../../../core/plane.ts';
import { castAtWalls, touchesArea } from '../../../core/walls.ts';

/** Rays pass this many radians to each side of a wall's corner. */
const GRAZE = 1e-3;

export interface Cone extends Point {
  /** Radians: the direction of its middle as a yaw, and its whole width. */
  yaw: number;
  width: number;
  range: number;
}

/** The rim of what can be seen inside a cone, from one edge to the other, with a point at least every `step` radians. */
export function sightField(walls: readonly Area[], { x, z, yaw, width, range }: Cone, step: number): Point[] {
  const near = walls.filter((wall) => touchesArea(wall, x, z, range));
  const steps = Math.ceil(width / step);
  const turns = Array.from({ length: steps + 1 }, (_, index) => (index / steps - 0.5) * width);
  for (const { minX, minZ, maxX, maxZ } of near) {
    for (let corner = 0; corner < 4; corner++) {
      const bearing = Math.atan2((corner & 1 ? maxX : minX) - x, (corner & 2 ? maxZ : minZ) - z) - yaw;
      const turn = bearing - 2 * Math.PI * Math.round(bearing / (2 * Math.PI));
      if (Math.abs(turn) + GRAZE < width / 2) turns.push(turn - GRAZE, turn + GRAZE);
    }
  }
  return turns
    .sort((a, b) => a - b)
    .map((turn) => {
      const [dx, dz] = [range * Math.sin(yaw + turn), range * Math.cos(yaw + turn)];
      const share = Math.min(1, castAtWalls(near, x, z, dx, dz));
      return { x: x + dx * share, z: z + dz * share };
    });
}
