import { clamp, lengthOf } from '../../core/plane.ts';
import { TICK_SECONDS } from '../../core/ticks.ts';
import { deflect } from './catching.ts';
import { CLIP_LIST, ticksToRelease } from './clips.ts';
import { NO_CHARGE_RADIUS } from './court.ts';
import { NOBODY } from './game.ts';
import { letGo } from './holding.ts';
import { levelOf } from './levels.ts';
import { lookAt, runTo, topSpeedOf, watchBall } from './moving.ts';
import { STANCE } from './setting.ts';
import { announce, distanceBetween, distanceTo, type Player, type World } from './world.ts';

/** Two defenders swap men when that saves them this many metres between them. */
const SWITCH_GAIN = 1.2;
/** Off the ball he sags these shares of the way from his man to the hoop and to the ball. */
const SAG = { hoop: 0.3, ball: 0.13 };
const LANE_POST = 1.6;
const GIVE_WAY_Z = 2.6;
const STRIP = { reach: 1, chance: 0.26 };
/** He leaves the floor this many ticks before the ball leaves the shooter, if he is this near. */
const LEAP = { ticks: 22, within: 1.9 };

/** Has a team's players swap men wherever that shortens their way: after a screen, a help or a change of possession. */
export function assignMarks(world: World, team: number): void {
  const { mark } = world.channels;
  const { x, z } = world.pose;
  // The place to be is a step from the man toward the hoop, and it matters most for the man with the ball.
  const way = (id: number, man: number): number => {
    const scale = 1 - Math.min(1, 1 / world.facts.hoopDistance[man]);
    return distanceTo(world, id, x[man] * scale, z[man] * scale) * (man === world.ball.holder ? 1.5 : 1);
  };
  for (const first of world.teams[team]) {
    for (const second of world.teams[team]) {
      const [mine, his] = [mark[first] | 0, mark[second] | 0];
      if (second <= first || mine === NOBODY || his === NOBODY) continue;
      if (way(first, his) + way(second, mine) + SWITCH_GAIN >= way(first, mine) + way(second, his)) continue;
      [mark[first], mark[second]] = [his, mine];
      noteMan(world, first);
      noteMan(world, second);
    }
  }
}

/** He sees his man afresh only at each look. In between he trusts him to go on as he was, so a feint gains a step. */
export function noteMan({ belief, channels, pose, bodies }: World, id: number): void {
  const man = channels.mark[id] | 0;
  if (man === NOBODY) return;
  belief.x[id] = pose.x[man];
  belief.z[id] = pose.z[man];
  belief.vx[id] = bodies.vx[man];
  belief.vz[id] = bodies.vz[man];
}

export function reckonMan({ belief }: World, id: number): void {
  belief.x[id] += belief.vx[id] * TICK_SECONDS;
  belief.z[id] += belief.vz[id] * TICK_SECONDS;
}

/** Stands between a point and the hoop, `gap` from the point. */
function standOff(world: World, id: number, x: number, z: number, gap: number, through: number): void {
  const scale = Math.max(0.25, 1 - gap / (lengthOf(x, z) || 1));
  runTo(world, id, x * scale, z * scale, 1, through);
}

/** A swipe that reaches the ball may knock it loose. A team that has just conceded is safe under the hoop. */
export function swipe(world: World, id: number): void {
  const { ball, pose, game } = world;
  const { holder } = ball;
  if (holder === NOBODY || game.phase !== 'live' || world.facts.attacking[id]) return;
  if (!game.cleared && world.facts.hoopDistance[holder] < NO_CHARGE_RADIUS) return;
  if (distanceTo(world, id, ball.at.x, ball.at.z) > STRIP.reach) return;
  if (world.random.next() >= (STRIP.chance * levelOf(world, id).hands) / levelOf(world, holder).hands) return;
  letGo(world, 'loose', ball.velocity);
  deflect(world, id, ball.at.x - pose.x[holder], ball.at.z - pose.z[holder], 2.5, 1);
  announce(world, 'strip', id);
  world.send(holder, 'stripped');
}

export const defenceActions = {
  guardMan(world: World, { id, tuning }: Player): void {
    const { belief, ball, facts } = world;
    const man = world.channels.mark[id] | 0;
    if (man === NOBODY) return;
    // He plays where his man will be in a moment, and lies off one who is too far out to shoot.
    const x = belief.x[id] + 0.25 * belief.vx[id];
    const z = belief.z[id] + 0.25 * belief.vz[id];
    const distance = lengthOf(x, z);
    if (ball.conceded && facts.fetches[man]) {
      // After a basket he lets his man have the ball, and waits on his way out.
      runTo(world, id, x / 2, GIVE_WAY_Z, 0.7);
    } else if (facts.onBall[id]) {
      const gap = tuning.guardGap * clamp(distance / 5, 0.65, 1) + Math.max(0, distance - 7.6);
      standOff(world, id, x, z, gap, man);
    } else {
      const scale = 1 - Math.max(SAG.hoop, Math.min(0.6, 0.8 / distance));
      runTo(world, id, x * scale + (ball.at.x - x) * SAG.ball, z * scale + (ball.at.z - z) * SAG.ball, 0.95, man);
    }
    // With ground to make up he turns and runs.
    if (lengthOf(world.wish.vx[id], world.wish.vz[id]) > 0.92 * topSpeedOf(world, id)) return;
    world.wish.stance[id] = STANCE.guard;
    lookAt(world, id, (2 * world.pose.x[man] + ball.at.x) / 3, (2 * world.pose.z[man] + ball.at.z) / 3);
  },
  /** Not in the machine as it comes: a state that acts so makes a double team. */
  pressBall(world: World, { id }: Player): void {
    runTo(world, id, world.ball.at.x, world.ball.at.z, 1, world.ball.holder);
    world.wish.stance[id] = STANCE.guard;
    watchBall(world, id);
  },
  /** Nor is this: he leaves his man and waits in front of the hoop, as in a zone defence. */
  holdLane(world: World, { id }: Player): void {
    const scale = LANE_POST / (lengthOf(world.ball.at.x, world.ball.at.z) || 1);
    runTo(world, id, world.ball.at.x * scale, world.ball.at.z * scale);
    world.wish.stance[id] = STANCE.guard;
    watchBall(world, id);
  },
  protectRim(world: World, { id }: Player): void {
    const { holder } = world.ball;
    if (holder === NOBODY) return;
    const gap = Math.max(0.9, world.facts.hoopDistance[holder] - 1.8);
    standOff(world, id, world.pose.x[holder], world.pose.z[holder], gap, holder);
    world.wish.stance[id] = STANCE.guard;
    watchBall(world, id);
  },
  closeOut(world: World, player: Player): void {
    const { id } = player;
    const { pose } = world;
    const { holder } = world.ball;
    if (holder === NOBODY) return;
    standOff(world, id, pose.x[holder], pose.z[holder], 0.8, holder);
    lookAt(world, id, pose.x[holder], pose.z[holder]);
    const ticks = ticksToRelease(CLIP_LIST[pose.clip[holder]], pose.clipTime[holder]);
    if (ticks > 0 && ticks <= LEAP.ticks && distanceBetween(world, id, holder) < LEAP.within) player.raise('block');
  },
};
