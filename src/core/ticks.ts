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

/** A tick as minutes, seconds and tenths. */
export function clockText(tick: number): string {
  const tenths = Math.floor((10 * tick) / TICKS_PER_SECOND);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}
