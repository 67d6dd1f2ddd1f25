import { clamp, lengthOf } from '../../core/plane.ts';
import { restAfter } from './bodies.ts';
import { BODY_RADIUS } from './setting.ts';
import type { World } from './world.ts';

export const TURN_RATE = 9;
/** Fighters try to keep this many body radii between their middles. */
const ELBOW_ROOM = 3.4;
/** Only at the halfway line does a leg aim sideways, and by this much at most, so an army keeps its front. */
const CLOSING_IN = 2.5;
/** In ticks: how long he bears with getting nowhere, and how long he then steps aside. */
const PATIENCE = 30;
const SIDESTEP = 60;
/** Nobody steps toward one whose middle is within this many body radii. */
const SHOULDER_ROOM = 2.2;
/** How much of a change in a body's real speed its `pace` takes up in a tick. */
const PACE_EASING = 0.2;

/** Sets a goal, and so gives up the leg that he was on. */
export function headFor(world: World, id: number, x: number, z: number): void {
  const { minX, minZ, maxX, maxZ } = world.layout.bounds;
  const room = world.physics.radius[id];
  world.channels.goalX[id] = clamp(x, minX + room, maxX - room);
  world.channels.goalZ[id] = clamp(z, minZ + room, maxZ - room);
  world.restFrom[id] = world.restUntil[id] = 0;
}

/** Starts a leg toward the middle, unless he is on one. In the middle, legs cross it back and forth. */
export function walkLeg(world: World, id: number): void {
  if (world.clock.tick < world.restUntil[id]) return;
  const { legLength, walkSpeed } = world.tuningOf(id);
  const x = world.pose.x[id];
  const z = world.pose.z[id];
  const dx = -x;
  const dz = (Math.abs(x) < legLength / 2 ? clamp(-z / 2, -CLOSING_IN, CLOSING_IN) : 0) + world.random.between(-1, 1);
  const scale = legLength / (lengthOf(dx, dz) || 1);
  headFor(world, id, x + dx * scale, z + dz * scale);
  restAfter(world, id, legLength / walkSpeed);
}

/** Moves each living fighter toward his goal at his `speed`, round whoever is in the way. */
export function march(world: World): void {
  const { living, steering, physics, stall, sidestep } = world;
  const { speed, pace } = world.channels;
  for (const id of living) {
    steering.begin(id);
    if (speed[id] > 0) {
      steer(world, id);
      holdBack(world, id);
    } else {
      stall[id] = sidestep[id] = 0;
    }
    steering.drive(physics);
  }
  physics.step(living);
  for (const id of living) pace[id] += (lengthOf(physics.vx[id], physics.vz[id]) - pace[id]) * PACE_EASING;
}

function steer({ steering, physics, pose, channels, crowd, stall, sidestep, random }: World, id: number): void {
  const dx = channels.goalX[id] - pose.x[id];
  const dz = channels.goalZ[id] - pose.z[id];
  const left = lengthOf(dx, dz);
  if (left < BODY_RADIUS / 2) channels.speed[id] = 0;
  const speed = channels.speed[id];

  // Two who stand side by side make a pocket that no push gets him out of, so he tries going round.
  const headway = physics.vx[id] * dx + physics.vz[id] * dz > 0.25 * speed * left;
  stall[id] = sidestep[id] ? 0 : Math.max(0, stall[id] + (headway ? -0.5 : 1));
  if (stall[id] > PATIENCE) sidestep[id] = random.next() < 0.5 ? SIDESTEP : -SIDESTEP;
  const side = Math.sign(sidestep[id]);
  sidestep[id] -= side;
  if (side) steering.along(-dz * side, dx * side, speed);
  else steering.along(dx, dz, speed);

  steering
    .separate(crowd, ELBOW_ROOM * physics.radius[id], 4 * speed)
    .limit(speed)
    // In a press he keeps facing his goal, whichever way he is jostled.
    .face(TURN_RATE, steering.x * left + dx * speed, steering.z * left + dz * speed);
}

/** Keeps him from pushing. Otherwise deep ranks crush the front, and every body there needs solving. */
function holdBack({ steering, physics, crowd, pose: { x, z } }: World, id: number): void {
  for (let index = crowd.collect(x[id], z[id], SHOULDER_ROOM * physics.radius[id]) - 1; index >= 0; index--) {
    const dx = x[crowd.found[index]] - x[id];
    const dz = z[crowd.found[index]] - z[id];
    const toward = steering.x * dx + steering.z * dz;
    if (toward > 0) steering.along(-dx, -dz, toward / lengthOf(dx, dz));
  }
}
