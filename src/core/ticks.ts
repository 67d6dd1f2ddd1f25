export const TICKS_PER_SECOND = 60;

/** The length of a tick in seconds. Multiply by it; never add it up to tell the time. */
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

/** Seconds as ticks, fraction kept, with the binary noise removed that would turn 0.1 s into 6.000000000000001. */
export function exactTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND * 1e6) / 1e6;
}

/** The number of ticks after which `seconds` have passed. */
export function toTicks(seconds: number): number {
  return Math.ceil(exactTicks(seconds));
}
