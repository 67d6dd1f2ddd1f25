import { chanceOfNoise, intervalFactor } from './student.ts';

/** What one run gave for one measure: `part` / `whole`. For a plain count, `whole` is 1. */
export interface Sample {
  seed: number;
  part: number;
  whole: number;
}

/** A value with its 95% interval. One run gives no interval, so `low` and `high` are then NaN; with none, so is `value`. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function square(value: number): number {
  return value * value;
}

/** The sum of the parts over the sum of the wholes, and how far each run pulls on that (the delta method). */
export function pool(samples: readonly Sample[]): { value: number; pulls: number[] } {
  const wholes = sum(samples.map(({ whole }) => whole));
  const value = wholes === 0 ? NaN : sum(samples.map(({ part }) => part)) / wholes;
  return { value, pulls: samples.map(({ part, whole }) => ((part - value * whole) * samples.length) / wholes) };
}

/** `isRate` says that the value is a share of counted things, such as shots made. */
export function estimate(samples: readonly Sample[], isRate = false): Estimate {
  const { value, pulls } = pool(samples);
  if (samples.length < 2 || Number.isNaN(value)) return { value, low: NaN, high: NaN };
  const [error, factor] = [standardError(pulls), intervalFactor(samples.length - 1)];
  if (isRate && value >= 0 && value <= 1) {
    // Runs that all agree, such as ten wins in ten, show no spread and yet prove little.
    const trials = error > 1e-12 ? (value * (1 - value)) / (error * error) : sum(samples.map(({ whole }) => whole));
    return { value, ...wilsonInterval(value, trials, factor) };
  }
  const floor = samples.every(({ part }) => part >= 0) ? 0 : -Infinity;
  return { value, low: Math.max(floor, value - factor * error), high: value + factor * error };
}

/** `second` less `first`, paired seed by seed, and the chance that noise alone gives as large a difference. */
export function difference(first: readonly Sample[], second: readonly Sample[]): Estimate & { chance: number } {
  const [before, after] = [pool(first), pool(second)];
  const value = after.value - before.value;
  if (first.length < 2 || Number.isNaN(value)) return { value, low: NaN, high: NaN, chance: NaN };
  const error = standardError(after.pulls.map((pull, index) => pull - before.pulls[index]));
  const reach = intervalFactor(first.length - 1) * error;
  // With no spread there is no t. The same gap on every seed is then as likely as that many coins landing alike.
  const alike = first.reduce((chance) => chance / 2, 2);
  const chance = value === 0 ? 1 : error > 1e-12 ? chanceOfNoise(value / error, first.length - 1) : alike;
  return { value, low: value - reach, high: value + reach, chance };
}

/** `pulls` have a mean of zero. */
function standardError(pulls: readonly number[]): number {
  return Math.sqrt(sum(pulls.map(square)) / (pulls.length - 1) / pulls.length);
}

/** Unlike value ± error, it stays between 0 and 1, and keeps a width at both. */
function wilsonInterval(share: number, trials: number, factor: number): { low: number; high: number } {
  const prior = (factor * factor) / trials;
  const middle = (share + prior / 2) / (1 + prior);
  const reach = Math.sqrt(prior * share * (1 - share) + (prior * prior) / 4) / (1 + prior);
  return { low: share === 0 ? 0 : middle - reach, high: share === 1 ? 1 : middle + reach };
}
