import { signal } from '@preact/signals';
import type { Experiment } from '../../analysis/lab/study.ts';
import { countText, progressText } from '../../analysis/lab/wording.ts';
import { clamp } from '../../core/plane.ts';
import type { Page } from '../page.ts';
import { pageCrew, workerCrew } from './crews.ts';

/** The least and most milliseconds between two redraws. Where drawing is slow, the page is left longer in peace. */
const REST = [200, 5000] as const;
const REST_PER_DRAWING = 5;

/** The latest work of one tab. It goes on, and keeps its results, whether or not the lab is open. */
export class Task<W extends Experiment> {
  /** A new object whenever there is more to show. */
  readonly state = signal<{ work: W; isRunning: boolean; status: string }>();
  private stop = new AbortController();

  constructor(
    private readonly page: Page,
    /** What it is called in a message: "sweep". */
    private readonly noun: string,
  ) {}

  async start(work: W): Promise<void> {
    const { session, labWorker, life } = this.page;
    const { scenario } = session.run;
    const size = Math.min(navigator.hardwareConcurrency, work.total);
    const crew = labWorker ? workerCrew(scenario.id, labWorker, size) : pageCrew(scenario);
    this.stop = new AbortController();
    const stopped = AbortSignal.any([this.stop.signal, life]);
    const began = performance.now();
    const elapsed = (): number => (performance.now() - began) / 1000;
    let isRunning = true;
    const keepShowing = async (): Promise<void> => {
      while (isRunning) {
        const drawingBegan = performance.now();
        this.state.value = { work, isRunning, status: progressText(work, elapsed()) };
        await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
        const rest = clamp(REST_PER_DRAWING * (performance.now() - drawingBegan), ...REST);
        await new Promise((rested) => setTimeout(rested, rest));
      }
    };
    void keepShowing();
    let ending = 'Stopped after';
    try {
      await work.conduct(crew, { signal: stopped });
      if (!stopped.aborted) ending = 'Done:';
      if (!stopped.aborted && session.tool.value !== 'lab')
        session.tell(`The ${this.noun} is done. Its results are in the lab.`);
    } catch (error) {
      session.report(error);
    }
    isRunning = false;
    void crew.dismiss();
    const status = `${ending} ${countText(work.done, 'run')}`;
    this.state.value = { work, isRunning, status };
  }

  cancel(): void {
    this.stop.abort();
  }
}
