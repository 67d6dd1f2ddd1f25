import { InputError } from '../../core/input-error.ts';
import { withRatios } from '../../sim/metrics.ts';
import { checkSeed, type Setup } from '../../sim/setup.ts';
import type { Gauges, Measure } from './gauges.ts';
import { estimate, type Estimate, type Sample } from './statistics.ts';
import type { Crew, Outcome, Reading } from './trial.ts';

const MAX_RUNS = 100_000;
/** Jobs handed out for each worker, so that it has the next at hand while its last answer is on the way. */
const JOBS_PER_WORKER = 2;

/** Every set-up is run with the same seeds. Runs are numbered from 0, set-up by set-up. */
export interface Plan {
  setups: readonly Setup[];
  firstSeed: number;
  seeds: number;
  ticks: number;
  /** Makes only this share of the runs, counted from 1. The shares in order make up the whole in order. */
  shard?: { index: number; count: number };
}

export interface Watch {
  /** Stops the work, and keeps what is finished. */
  signal?: AbortSignal;
  onRun?(): void;
}

/** A sweep, a search or a comparison. */
export interface Experiment {
  /** The most runs that it will make, and how many it has made. */
  readonly total: number;
  readonly done: number;
  conduct(crew: Crew, watch?: Watch): Promise<void>;
  failures(): Failure[];
}

interface Origin {
  /** Counted from 1 over all shards. */
  run: number;
  tuning: Setup['tuning'];
  seed: number;
}
export type Row = Origin & ({ error: string } | Omit<Reading, 'agentTicks'>);

export interface Failure {
  setup: Setup;
  error: string;
}

export function checkCount(count: number, what: string, least = 1): number {
  if (Number.isInteger(count) && count >= least) return count;
  throw new InputError(`${what} must be a whole number from ${least} up, not ${count}.`);
}

/** `parts` says where the number comes from: "41 values × 20 seeds". */
export function checkRuns(runs: number, parts: string): void {
  if (runs <= MAX_RUNS) return;
  const [given, limit] = [runs, MAX_RUNS].map((count) => count.toLocaleString('en'));
  throw new InputError(`${parts} would be ${given} runs; the limit is ${limit}.`);
}

/**
 * A plan's runs and their results. Each result has a fixed place in one table, so nothing depends on the order in
 * which they come, and memory does not grow as they do.
 */
export class Study implements Experiment {
  readonly total: number;
  done = 0;
  private readonly first: number;
  private readonly table: Float64Array;
  private readonly hashes: BigUint64Array;
  private readonly isRead: Uint8Array;
  private readonly errors = new Map<number, string>();

  constructor(
    readonly gauges: Gauges,
    readonly plan: Plan,
  ) {
    const { setups, seeds, firstSeed, shard = { index: 1, count: 1 } } = plan;
    const runs = setups.length * checkCount(seeds, 'The number of seeds');
    checkRuns(runs, `${setups.length} set-ups × ${seeds} seeds`);
    checkSeed(checkSeed(firstSeed) + seeds - 1);
    this.first = Math.floor((runs * (shard.index - 1)) / shard.count);
    this.total = Math.floor((runs * shard.index) / shard.count) - this.first;
    this.table = new Float64Array(this.total * gauges.width);
    this.hashes = new BigUint64Array(this.total);
    this.isRead = new Uint8Array(this.total);
  }

  async conduct(crew: Crew, { signal, onRun }: Watch = {}): Promise<void> {
    const queue = this.seedBySeed();
    const lane = async (): Promise<void> => {
      for (const run of queue) {
        if (signal?.aborted) return;
        const outcome = await crew.play({ setup: this.setupOfRun(run), ticks: this.plan.ticks });
        if (signal?.aborted) return;
        this.record(run - this.first, outcome);
        onRun?.();
      }
    };
    if (signal?.aborted) return;
    const over = new AbortController();
    await new Promise((resolve, reject) => {
      signal?.addEventListener('abort', resolve, { signal: over.signal });
      Promise.all(Array.from({ length: crew.size * JOBS_PER_WORKER }, lane)).then(resolve, reject);
    }).finally(() => over.abort());
  }

  /** What starts that very run again. */
  setupOf(setting: number, seed: number): Setup {
    return { ...this.plan.setups[setting], seed };
  }

  /** From the finished runs of one set-up, in order of seed. */
  samples(setting: number, measure: Measure): Sample[] {
    const { seeds, firstSeed } = this.plan;
    const samples: Sample[] = [];
    for (let offset = 0; offset < seeds; offset++) {
      const place = setting * seeds + offset - this.first;
      if (!this.isRead[place]) continue;
      const packed = this.packedAt(place);
      samples.push({ seed: firstSeed + offset, part: measure.part(packed), whole: measure.whole(packed) });
    }
    return samples;
  }

  /** How many runs of one set-up have given a result. */
  runsOf(setting: number): number {
    return this.samples(setting, this.gauges.measures[0]).length;
  }

  estimate(setting: number, measure: Measure): Estimate {
    return estimate(this.samples(setting, measure), measure.kind === 'rate');
  }

  failures(): Failure[] {
    return [...this.errors]
      .sort(([a], [b]) => a - b)
      .map(([place, error]) => ({ setup: this.setupOfRun(this.first + place), error }));
  }

  /** The finished runs, in order, with the fields of `stateyard run`. */
  *rows(): Generator<Row> {
    for (let place = 0; place < this.total; place++) {
      const error = this.errors.get(place);
      if (error !== undefined) yield { ...this.originOf(place), error };
      if (!this.isRead[place]) continue;
      const { ticks, metrics, states, flaps } = this.gauges.unpack(this.packedAt(place));
      yield {
        ...this.originOf(place),
        ticks,
        hash: this.hashes[place].toString(16).padStart(16, '0'),
        metrics: withRatios(metrics, this.gauges.scenario.setting.metrics),
        states,
        flaps,
      };
    }
  }

  /** What a row's run gave for a measure; NaN if there was nothing to divide by. */
  valueIn({ run }: Row, measure: Measure): number {
    const packed = this.packedAt(run - 1 - this.first);
    return measure.whole(packed) === 0 ? NaN : measure.part(packed) / measure.whole(packed);
  }

  /** In this order a chart fills in evenly, and one that is cancelled early still shows the whole range. */
  private *seedBySeed(): Generator<number> {
    const { seeds } = this.plan;
    const start = this.first - (this.first % seeds);
    for (let offset = 0; offset < seeds; offset++) {
      for (let run = start + offset; run < this.first + this.total; run += seeds) if (run >= this.first) yield run;
    }
  }

  private record(place: number, outcome: Outcome): void {
    this.done++;
    if ('error' in outcome) return void this.errors.set(place, outcome.error);
    this.gauges.pack(outcome, this.packedAt(place));
    this.hashes[place] = BigInt(`0x${outcome.hash}`);
    this.isRead[place] = 1;
  }

  private packedAt(place: number): Float64Array {
    const { width } = this.gauges;
    return this.table.subarray(place * width, (place + 1) * width);
  }

  private setupOfRun(run: number): Setup {
    const { seeds, firstSeed } = this.plan;
    return this.setupOf(Math.floor(run / seeds), firstSeed + (run % seeds));
  }

  private originOf(place: number): Origin {
    const { tuning = {}, seed } = this.setupOfRun(this.first + place);
    return { run: this.first + place + 1, tuning, seed: seed! };
  }
}
