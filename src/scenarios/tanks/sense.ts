import { lengthOf } from '../../core/plane.ts';
import { toTicks } from '../../core/ticks.ts';
import { castAtWalls } from '../../core/walls.ts';
import type { World } from './world.ts';

/** Tanks look this much further than they react, so that a near miss can be explained. */
const LOOK_BEYOND = 1.5;

export function sense(world: World): void {
  const { hulls, players, facts, channels, teams, pose, physics, homeX, homeZ } = world;
  teams[0].count = teams[1].count = 0;
  for (let index = 0; index < hulls.length; index++) {
    const id = hulls[index];
    // A tank stands unless an action drives it this tick.
    channels.speed[id] = physics.vx[id] = physics.vz[id] = 0;
    if (facts.health[id] > 0) {
      const team = teams[channels.team[id] | 0];
      team.ids[team.count++] = id;
      facts.homeDistance[id] = lengthOf(homeX[id] - pose.x[id], homeZ[id] - pose.z[id]);
    } else {
      setTarget(world, id, -1, Infinity, 0);
    }
  }
  for (const { grid, ids, count } of teams) grid.fill(ids, pose.x, pose.z, count);
  for (const { ids, count } of teams) for (let index = 0; index < count; index++) look(world, ids[index]);
  for (const id of players) facts.handsOn[id] = world.handsOn(world.tuningOf(id).handBackTime) ? 1 : 0;
}

function look(world: World, id: number): void {
  const { channels, clock, seenAt } = world;
  const { x, z } = world.pose;
  const tuning = world.tuningOf(id);
  const eyes = id === world.players[0] ? Math.max(tuning.sightRange, tuning.pilotRange) : tuning.sightRange;
  const range = LOOK_BEYOND * (eyes + tuning.leaveMargin);
  const old = channels.target[id] | 0;
  const oldDistance = old >= 0 && isLivingHostile(world, id, old) ? lengthOf(x[old] - x[id], z[old] - z[id]) : Infinity;
  const hasCover = world.layout.walls.length > 0;
  const oldInSight = oldDistance <= range && (!hasCover || hasLineOfSight(world, id, old));
  // Only a target that it has taken up is remembered: one merely glimpsed from afar would start a chase, unseen.
  if (oldDistance > eyes + tuning.leaveMargin) seenAt[id] = -Infinity;
  const keepsOld = oldInSight || (seenAt[id] > -Infinity && clock.tick - seenAt[id] <= toTicks(tuning.memoryTime));

  // Only a nearer hostile can replace the one it has, so the search need go no further than that.
  const { grid } = world.teams[1 - (channels.team[id] | 0)];
  const radius = keepsOld ? oldDistance : range;
  const found = hasCover ? nearestInSight(world, id, radius) : grid.nearest(x[id], z[id], radius);
  if (found < 0) return keepsOld ? setTarget(world, id, old, oldDistance, 0) : setTarget(world, id, -1, Infinity, 0);
  const distance = found === old ? oldDistance : lengthOf(x[found] - x[id], z[found] - z[id]);
  if (distance <= eyes || seenAt[id] > -Infinity) seenAt[id] = clock.tick;
  setTarget(world, id, found, distance, 1);
}

function nearestInSight(world: World, id: number, radius: number): number {
  const { grid } = world.teams[1 - world.channels.team[id]];
  return grid.nearest(world.pose.x[id], world.pose.z[id], radius, (other) => hasLineOfSight(world, id, other));
}

function isLivingHostile({ facts, channels }: World, id: number, other: number): boolean {
  return facts.health[other] > 0 && channels.team[other] !== channels.team[id];
}

function hasLineOfSight({ layout, pose: { x, z } }: World, id: number, other: number): boolean {
  return castAtWalls(layout.walls, x[id], z[id], x[other] - x[id], z[other] - z[id]) === Infinity;
}

function setTarget({ facts, channels }: World, id: number, target: number, distance: number, inSight: number): void {
  channels.target[id] = target;
  facts.distance[id] = distance;
  facts.inSight[id] = inSight;
}
