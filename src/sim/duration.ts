import { InputError } from '../core/input-error.ts';
import { toTicks } from '../core/ticks.ts';
import type { Scenario } from './scenario.ts';

const DEFAULT_SECONDS = 60;
/** A week. */
const MAX_SECONDS = 604_800;

/** How long a headless run lasts unless told otherwise. */
export function usualSeconds(scenario: Scenario): number {
  return scenario.seconds ?? DEFAULT_SECONDS;
}

/** Seconds that a user gave, as ticks. */
export function durationTicks(seconds: number, what: string): number {
  if (seconds >= 0 && seconds <= MAX_SECONDS) return toTicks(seconds);
  throw new InputError(`${what} must be from 0 to ${MAX_SECONDS}, not ${seconds}.`);
}
