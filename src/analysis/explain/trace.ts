import type { Column } from '../../core/columns.ts';
import type { Work } from '../../core/slices.ts';
import type { Timeline } from '../../sim/history/timeline.ts';
import { playing } from '../../sim/playing.ts';
import type { Run } from '../../sim/run.ts';
import { explainable, sampledColumns, type Explainable, type Sample } from './sample.ts';

const FILLED = 1;
const OTHER_CHART = 2;
const BLOCK_TICKS = 256;
/** About five minutes. Past it, the blocks furthest from the present go. */
const MOST_BLOCKS = 72;

/** What one agent knew at each tick, as it was about to decide. Ticks that were not watched are simulated again. */
export class Trace {
  private readonly places: Map<Column, number>;
  /** A row for each tick: 0, FILLED or OTHER_CHART, then a number for each column. */
  private readonly blocks = new Map<number, Float64Array>();
  private readonly width: number;
  readonly stop: () => void;

  constructor(
    private readonly timeline: Timeline,
    readonly agent: number,
    readonly minds: Explainable,
  ) {
    const columns = sampledColumns(timeline.run, minds);
    this.places = new Map(columns.map((column, index) => [column, index + 1]));
    this.width = columns.length + 1;
    this.stop = this.follow(timeline.run);
  }

  at(tick: number): Sample | undefined {
    const block = this.blocks.get(Math.floor(tick / BLOCK_TICKS));
    const row = (tick % BLOCK_TICKS) * this.width;
    return block?.[row] === FILLED ? { tick, read: (column) => block[row + this.places.get(column)!] } : undefined;
  }

  /** One column from tick `first` to `last`, with NaN for ticks that are not known. */
  series(column: Column, first: number, last: number): Float64Array {
    const place = this.places.get(column)!;
    return Float64Array.from({ length: last - first + 1 }, (_, index) => {
      const block = this.blocks.get(Math.floor((first + index) / BLOCK_TICKS));
      const row = ((first + index) % BLOCK_TICKS) * this.width;
      return block?.[row] === FILLED ? block[row + place] : NaN;
    });
  }

  /** The last tick from `first` to `last` that has not been looked at yet. */
  lastUnknown(first: number, last: number): number | undefined {
    for (let tick = last; tick >= Math.max(1, first); tick--) {
      if (!this.blocks.get(Math.floor(tick / BLOCK_TICKS))?.[(tick % BLOCK_TICKS) * this.width]) return tick;
    }
    return undefined;
  }

  /** Fills in the ticks from `first` to `last`, latest first, on a spare run that `scout` gives. */
  *recalling(first: number, last: number, scout: () => Run): Work<void> {
    for (let tick = this.lastUnknown(first, last); tick; tick = this.lastUnknown(first, tick - 1)) {
      const run = scout();
      this.timeline.lead(run, tick - 1);
      const stop = this.follow(run);
      try {
        yield* playing(run, tick);
      } finally {
        stop();
      }
    }
  }

  private follow(run: Run): () => void {
    let known: { minds: unknown; columns: Column[] | undefined } = { minds: undefined, columns: undefined };
    return run.watch({
      before: (phase) => {
        if (phase !== 'decide') return;
        const minds = run.mindsOf(this.agent);
        if (minds !== known.minds) known = { minds, columns: this.columnsIfSame(run, explainable(minds)) };
        this.keep(run.tick, known.columns);
      },
    });
  }

  /** Before an edit the agent had another chart, and its numbers meant other things. */
  private columnsIfSame(run: Run, minds: Explainable | undefined): Column[] | undefined {
    const isSame =
      minds && (minds.chart === this.minds.chart || JSON.stringify(minds.chart) === JSON.stringify(this.minds.chart));
    return isSame ? sampledColumns(run, minds) : undefined;
  }

  private keep(tick: number, columns: Column[] | undefined): void {
    const index = Math.floor(tick / BLOCK_TICKS);
    const block = this.blocks.get(index) ?? this.addBlock(index);
    const row = (tick % BLOCK_TICKS) * this.width;
    block[row] = columns ? FILLED : OTHER_CHART;
    for (let place = 0; columns && place < columns.length; place++) block[row + place + 1] = columns[place][this.agent];
  }

  private addBlock(index: number): Float64Array {
    if (this.blocks.size === MOST_BLOCKS) {
      this.blocks.delete(
        [...this.blocks.keys()].reduce((far, other) => (Math.abs(other - index) > Math.abs(far - index) ? other : far)),
      );
    }
    const block = new Float64Array(BLOCK_TICKS * this.width);
    this.blocks.set(index, block);
    return block;
  }
}
