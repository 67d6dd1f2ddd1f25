import { Entities } from '../../src/sim/entities.ts';

/** As much of a yard as the parts in src/ai need, with no run round it. `sent` lists the events handed to machines. */
export function createStore(capacity = 64) {
  const entities = new Entities(capacity);
  const clock = { tick: 0 };
  const sent = [];
  return {
    capacity,
    clock,
    sent,
    pose: entities.pose,
    column: () => entities.column(),
    keep: (data) => data,
    send: (id, event, data) => void sent.push({ tick: clock.tick, id, event, data }),
    /** Adds an entity that faces east unless told otherwise. */
    add(x, z, headingX = 1, headingZ = 0) {
      const id = entities.add(1, clock.tick);
      Object.entries({ x, z, headingX, headingZ }).forEach(([name, value]) => (entities.pose[name][id] = value));
      return id;
    },
  };
}

export const box = (minX, minZ, maxX, maxZ) => ({ minX, minZ, maxX, maxZ });

/** From a spot to the nearest of these walls; 0 inside one. */
export function gapToWalls(walls, x, z) {
  const gap = (wall) =>
    Math.hypot(Math.max(wall.minX - x, 0, x - wall.maxX), Math.max(wall.minZ - z, 0, z - wall.maxZ));
  return walls.reduce((least, wall) => Math.min(least, gap(wall)), Infinity);
}
