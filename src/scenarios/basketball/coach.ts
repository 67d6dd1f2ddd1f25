import { lengthOf, type Point } from '../../core/plane.ts';
import { FAR, zoneAt } from './court.ts';
import { contestAt } from './sight.ts';
import { distanceTo, teamOf, type World } from './world.ts';

/** A basket counts for a spot if it was shot from this near it. */
const CREDIT_RADIUS = 1;

/** The spots of the left half and the middle, which the right half mirrors. */
// prettier-ignore
const HALF = [
  [1.5, 0.4], [1.2, 1.3], [0, 1.7],
  [4.2, 0.2], [3.6, 2.8], [2.2, 4.2], [0, 4.6],
  [6.95, 0.2], [6.5, 2.9], [5.2, 4.9], [2.9, 6.5], [0, 7.1],
];

export const SPOTS: readonly (Point & { zone: number })[] = HALF.flatMap(([x, z]) =>
  (x ? [-x, x] : [0]).map((side) => ({ x: side, z, zone: zoneAt(side, z) })),
);

export const ARC_SPOTS = SPOTS.filter(({ zone }) => zone === FAR);

/** How much the coach likes a spot for this player now: near him, away from defenders, and good to the team so far. */
function likingFor(world: World, id: number, spot: Point): number {
  const { coachMemory, training } = world.tuningOf(id);
  const team = teamOf(world, id);
  let baskets = 0;
  for (const shot of world.game.shots)
    if (shot.made && shot.team === team && lengthOf(shot.x - spot.x, shot.z - spot.z) <= CREDIT_RADIUS) baskets++;
  // A drill has no clock, so a long way is no drawback.
  const way = training ? 0 : distanceTo(world, id, spot.x, spot.z);
  return ((1 + coachMemory * baskets) * (1.1 - contestAt(world, id, spot.x, spot.z))) / (1 + way * way * way);
}

/** Draws a spot in the zone, each as often as the coach likes it. */
export function chooseSpot(world: World, id: number, zone: number): Point {
  const spots = SPOTS.filter((spot) => spot.zone === zone);
  const likings = spots.map((spot) => likingFor(world, id, spot));
  let left = world.random.next() * likings.reduce((sum, liking) => sum + liking);
  return spots.find((_, index) => (left -= likings[index]) < 0) ?? spots[0];
}
