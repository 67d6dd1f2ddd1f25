import { square, sum } from './statistics.ts';

/** A noisy look at a function of the unit cube. */
export interface Observation {
  at: readonly number[];
  value: number;
  /** Of `value`. */
  variance: number;
}

export interface Guess {
  mean: number;
  /** The standard deviation of the truth about `mean`. */
  doubt: number;
}

/** How far along an axis the function may stay alike. The longest stands for an axis that hardly matters. */
const REACHES = [0.08, 0.16, 0.32, 0.64, 1.3, 4];
/** The share of the function's variance that is taken to be bumps, too fine for any reach. */
const ROUGHNESS = 0.001;
/** Observations this near to a spot are its neighbours. */
const STEP_REACH = 0.08;

/** A smooth guess at a function from noisy looks at it, which knows its own doubt: a Gaussian process. */
export class Surrogate {
  private readonly mean: number;
  private readonly variance: number;
  private readonly fit: Fit;
  /** How far each observation lies from the fit. */
  private readonly residuals: number[];

  constructor(private readonly seen: readonly Observation[]) {
    this.mean = sum(seen.map(({ value }) => value)) / seen.length;
    const squares = seen.map(({ value, variance }) => square(value - this.mean) + variance);
    this.variance = sum(squares) / seen.length + 1e-12;
    this.fit = this.fitWith(seen[0].at.map(() => REACHES[3]));
    for (const axis of seen[0].at.keys()) {
      for (const reach of REACHES) {
        const other = this.fitWith(this.fit.reaches.with(axis, reach));
        if (other.misfit < this.fit.misfit) this.fit = other;
      }
    }
    this.residuals = seen.map(({ at, value }) => value - this.guess(at).mean);
  }

  /**
   * A smooth fit passes through values that a step skips, such as where a guard first sees round a corner. A step
   * shows as neighbours that disagree by more than their noise (Cochran's Q); this is the variance that it adds.
   */
  stepNear(at: readonly number[]): number {
    let [count, disagreement, weight] = [0, 0, 0];
    this.seen.forEach((one, index) => {
      if (squaredDistance(at, one.at) > square(STEP_REACH)) return;
      count++;
      disagreement += square(this.residuals[index]) / one.variance;
      weight += 1 / one.variance;
    });
    const excess = disagreement - count;
    return count > 1 && excess > 2.5 * Math.sqrt(2 * count) ? excess / weight : 0;
  }

  guess(at: readonly number[]): Guess {
    const { reaches, lower, scores } = this.fit;
    const ties = solveLower(
      lower,
      this.seen.map((one) => this.variance * likeness(at, one.at, reaches)),
    );
    return {
      mean: this.mean + dot(ties, scores),
      doubt: Math.sqrt(Math.max(0, this.variance - dot(ties, ties))),
    };
  }

  private fitWith(reaches: number[]): Fit {
    // The Cholesky factor of the observations' covariance, a row at a time.
    const lower: number[][] = [];
    for (const { at, variance } of this.seen) {
      const row = solveLower(
        lower,
        lower.map((_, other) => this.variance * likeness(at, this.seen[other].at, reaches)),
      );
      lower.push([...row, Math.sqrt(Math.max(1e-18, this.variance + variance - dot(row, row)))]);
    }
    const scores = solveLower(
      lower,
      this.seen.map(({ value }) => value - this.mean),
    );
    return {
      reaches,
      lower,
      scores,
      misfit: dot(scores, scores) / 2 + sum(lower.map((row) => logarithm(row.at(-1)!))),
    };
  }
}

interface Fit {
  reaches: number[];
  lower: number[][];
  /** The observations, made independent and of unit variance. */
  scores: number[];
  /** The negative log-likelihood, but for a constant. */
  misfit: number;
}

/** 1 for the same spot, falling toward 0 with distance: a rational quadratic, which needs no exponential. */
function likeness(a: readonly number[], b: readonly number[], reaches: readonly number[]): number {
  let apart = 0;
  for (let axis = 0; axis < a.length; axis++) apart += square((a[axis] - b[axis]) / reaches[axis]);
  return apart === 0 ? 1 : (1 - ROUGHNESS) / (1 + apart / 2);
}

export function squaredDistance(a: readonly number[], b: readonly number[]): number {
  return sum(a.map((share, axis) => square(share - b[axis])));
}

function dot(a: readonly number[], b: readonly number[]): number {
  let total = 0;
  for (let index = 0; index < a.length; index++) total += a[index] * b[index];
  return total;
}

function solveLower(lower: readonly number[][], right: readonly number[]): number[] {
  const solved: number[] = [];
  lower.forEach((row, index) => solved.push((right[index] - dot(solved, row)) / row[index]));
  return solved;
}

/** Close enough to rank fits, and unlike Math.log the same in every engine. */
function logarithm(value: number): number {
  let root = value;
  for (let halving = 0; halving < 20; halving++) root = Math.sqrt(root);
  return (root - 1) * (1 << 20);
}
