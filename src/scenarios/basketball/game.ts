// What a run keeps of a game, beyond the numbers that it has for each player. All of it is plain data.
import { restingBall, type BallState, type Vector } from '../../physics/ball.ts';
import type { ShotKind } from './clips.ts';

export const NOBODY = -1;

export interface Shot {
  by: number;
  team: number;
  /** Where he stood as it began. */
  x: number;
  z: number;
  kind: ShotKind;
  points: number;
  /** From 0, wide open, to 1, a hand in his face. */
  contest: number;
  /** Who would have the assist. */
  passer: number;
  made: boolean;
}

/** Why the ball is dead. */
export type Call = 'start' | 'outOfBounds' | 'shotClock' | 'wedged' | 'fromBelow' | 'overtime' | 'final';

export interface Game {
  phase: 'dead' | 'live' | 'over';
  call: Call;
  /** The tick at which the phase began. */
  since: number;
  /** The team that has the ball, had it last, or is to be given it. */
  offence: number;
  /** The team that began with the ball. */
  opener: number;
  cleared: boolean;
  /** Ticks played, and ticks used of the shot clock. */
  played: number;
  shotTicks: number;
  /** False from a shot's touching the ring until someone has the ball. */
  shotClockRuns: boolean;
  /** The tied score at which overtime began; -1 in regular time. */
  tiedAt: number;
  /** Who takes the ball at the top after a dead ball, and who hands it to him. */
  taker: number;
  checker: number;
  /** Replaced, never changed, so that frames may share it. */
  shots: readonly Shot[];
}

export interface Ball extends BallState {
  /** `net` lasts from a basket until the ball has dropped clear. */
  flight: 'held' | 'pass' | 'shot' | 'net' | 'loose';
  holder: number;
  /** Who had or touched it last, and the tick at which it left him or came to the holder. */
  last: number;
  since: number;
  /** Whom a pass is meant for. */
  receiver: number;
  /** Who passed to the holder. */
  passer: number;
  /** Who knocked it loose, and has a steal if his team gets it; and from whom. */
  thief: number;
  loser: number;
  /** The last of `game.shots` has neither scored nor been rebounded. */
  missPending: boolean;
  /** After a basket only the team that conceded may touch it. */
  conceded: boolean;
  touchedRing: boolean;
  /** For how long it has lain out of reach. */
  stillTicks: number;
  /** From where the holder's clip has it to where it is. It shrinks, so that a change of grip is no jump. */
  slack: Vector;
  /** The clip for which `slack` was taken. */
  gripClip: number;
}

export function newGame(): Game {
  return {
    phase: 'dead',
    call: 'start',
    since: 0,
    offence: 0,
    opener: 0,
    cleared: true,
    played: 0,
    shotTicks: 0,
    shotClockRuns: false,
    tiedAt: -1,
    taker: NOBODY,
    checker: NOBODY,
    shots: [],
  };
}

export function newBall(): Ball {
  return {
    ...restingBall(),
    flight: 'loose',
    holder: NOBODY,
    last: NOBODY,
    since: 0,
    receiver: NOBODY,
    passer: NOBODY,
    thief: NOBODY,
    loser: NOBODY,
    missPending: false,
    conceded: false,
    touchedRing: false,
    stillTicks: 0,
    slack: { x: 0, y: 0, z: 0 },
    gripClip: -1,
  };
}
