import { Random } from '../../core/random.ts';
import type { TuningValues } from '../../core/tuning.ts';
import type { Dials } from './dials.ts';
import { pool, square, sum, type Sample } from './statistics.ts';
import { squaredDistance, Surrogate, type Guess, type Observation } from './surrogate.ts';
import { missOf, scaleOf, TOLERANCE, type Target } from './targets.ts';

/** Values that have been run. */
export interface Probe {
  values: TuningValues;
  /** For each target. */
  samples: Sample[][];
  /** Failed ones included. */
  runs: number;
}

interface Candidate {
  values: TuningValues;
  at: number[];
  /** For each target, the miss as a share of it. */
  misses: Guess[];
  /** The variance that a step nearby adds to those. */
  step: number;
}

export interface Advice {
  /** The values most likely to be near the targets, and those most worth running next. */
  best: TuningValues;
  next: TuningValues;
  /** For each target, by how much `best` is expected to miss it, as a share of it. */
  misses: number[];
  /** More runs would hardly change `best`. */
  isSettled: boolean;
  /** Some values may yet meet every target. */
  seemsReachable: boolean;
}

const CANDIDATES = 240;
/** A miss of this size is worth moving a slider from one end to the other: of equal answers, the nearest wins. */
const COST_OF_MOVING = 0.04;
/** The spread of a probe's own runs is eked out with that of its neighbours, which count as this many runs. */
const BORROWED_RUNS = 40;

/**
 * Decides which values to run. It fits a surrogate to every run so far, so a run tells about its neighbourhood too,
 * and goes wherever the targets could be met if the doubt came out well.
 */
export class Search {
  readonly probes = new Map<string, Probe>();
  private readonly random = new Random(1);
  private readonly home: number[];
  private best: number[];

  constructor(
    private readonly dials: Dials,
    private readonly targets: readonly Target[],
    start: TuningValues,
  ) {
    this.best = this.home = dials.spotOf(start);
  }

  /** The start, then values spread evenly along every axis from end to end (a Latin hypercube). */
  opening(count: number): TuningValues[] {
    const left = this.home.map(() => Array.from({ length: count - 1 }, (_, index) => index / (count - 2)));
    const spread = left[0].map((_, index) => index);
    const spots = spread.map(() => left.map((shares) => shares.splice(this.random.below(shares.length), 1)[0]));
    return [this.home, ...spots].map((spot) => this.dials.valuesAt(spot));
  }

  note(values: TuningValues, samples: Sample[][], runs: number): void {
    const key = JSON.stringify(values);
    const earlier = this.probes.get(key);
    this.probes.set(key, {
      values,
      samples: samples.map((fresh, target) => [...(earlier?.samples[target] ?? []), ...fresh]),
      runs: runs + (earlier?.runs ?? 0),
    });
  }

  /** Undefined while no values have given a result. Near the end, it stops exploring and confirms what it has. */
  advise(isEnding: boolean): Advice | undefined {
    const probes = [...this.probes.values()].map((probe) => ({ ...probe, at: this.dials.spotOf(probe.values) }));
    const sound = probes.filter(isSound);
    if (!sound.length) return undefined;
    const surrogates = this.targets.map((target, index) => new Surrogate(observe(sound, target, index)));
    const candidates: Candidate[] = [];
    const consider = (values: TuningValues): void => {
      const at = this.dials.spotOf(values);
      // Keeps away from where runs throw, or leave a ratio with nothing to divide by.
      if (isSound(least(probes, (probe) => squaredDistance(probe.at, at))))
        candidates.push({
          values,
          at,
          misses: surrogates.map((surrogate) => surrogate.guess(at)),
          step: sum(surrogates.map((surrogate) => surrogate.stepNear(at))),
        });
    };
    const scatter = (around: number[], reach: number, count: number): void => {
      for (let left = count; left > 0; left--)
        consider(this.dials.valuesAt(around.map((share) => share + this.random.between(-reach, reach))));
    };
    const expected = ({ misses, at, step }: Candidate): number =>
      step +
      sum(misses.map(({ mean, doubt }) => square(mean) + square(doubt))) +
      COST_OF_MOVING * COST_OF_MOVING * squaredDistance(at, this.home);
    const hoped = (candidate: Candidate): number =>
      sum(candidate.misses.map((miss) => square(leastMiss(miss, 1.5)))) + candidate.step + expected(candidate) / 50;

    for (const { values } of sound) consider(values);
    // A little past the cube, so that its faces and corners come up.
    scatter(
      this.home.map(() => 0.5),
      0.6,
      CANDIDATES,
    );
    scatter(this.best, 0.1, CANDIDATES / 8);
    for (const reach of [0.15, 0.05, 0.015]) {
      for (const loss of [expected, hoped]) scatter(least(candidates, loss).at, reach, CANDIDATES / 8);
    }
    this.best = least(candidates, expected).at;
    // Between two probes there may be a step, such as one more hit to a kill, so only values that were run are trusted.
    const best = least(candidates.slice(0, sound.length), expected);
    return {
      best: best.values,
      misses: best.misses.map(({ mean }) => mean),
      next: least(candidates, isEnding ? expected : hoped).values,
      isSettled: best.misses.every(({ mean, doubt }) => Math.abs(mean) + 3 * doubt < TOLERANCE / 2),
      seemsReachable: candidates.some(({ misses }) => misses.every((miss) => leastMiss(miss, 1.5) <= TOLERANCE)),
    };
  }
}

function isSound({ samples, runs }: Probe): boolean {
  return samples.every((some) => 2 * some.length > runs && Number.isFinite(pool(some).value));
}

/** Each probe's miss of one target, and how noisy that is. */
function observe(probes: (Probe & { at: number[] })[], target: Target, index: number): Observation[] {
  const scale = scaleOf(target);
  const seen = probes.map(({ at, samples }) => {
    const { value, pulls } = pool(samples[index]);
    const miss = missOf(target, value);
    // Wild misses are drawn in, or they would bend the fit near the target, where it matters.
    const root = Math.sqrt(Math.sqrt(Math.max(1, Math.abs(miss))));
    const slope = 1 / (root * root * root);
    return {
      at,
      value: root > 1 ? Math.sign(miss) * (4 * root - 3) : miss,
      squares: sum(pulls.map((pull) => square((pull * slope) / scale))),
      runs: pulls.length,
    };
  });
  return seen.map(({ at, value, squares, runs }) => {
    const weights = seen.map((other) => 1 / square(0.02 + squaredDistance(at, other.at)));
    const freedom = sum(seen.map((other, which) => weights[which] * (other.runs - 1)));
    const nearby = freedom && sum(seen.map((other, which) => weights[which] * other.squares)) / freedom;
    return { at, value, variance: (squares + BORROWED_RUNS * nearby) / (runs - 1 + BORROWED_RUNS) / runs + 1e-8 };
  });
}

/** The miss if the truth lies this many doubts toward the target. */
function leastMiss({ mean, doubt }: Guess, doubts: number): number {
  return Math.max(0, Math.abs(mean) - doubts * doubt);
}

function least<T>(items: readonly T[], cost: (item: T) => number): T {
  const costs = items.map(cost);
  return items[costs.indexOf(Math.min(...costs))];
}
