import { signal } from '@preact/signals';
import type { Work } from '../../analysis/lab/study.ts';
import { countText, progressText } from '../../analysis/lab/wording.ts';
import type { Page } from '../page.ts';
import { pageCrew, workerCrew } from './crews.ts';

/** Results are redrawn at most this often, in milliseconds. */
const REDRAW = 200;

/** The latest work of one tab. It goes on, and keeps its results, whether or not the lab is open. */
export class Task<W extends Work> {
  /** A new object whenever there is more to show. */
  readonly state = signal<{ work: W; isRunning: boolean; status: string }>();
  private stop = new AbortController();

  constructor(
    private readonly page: Page,
    /** What it is called in a message: "sweep". */
    private readonly noun: string,
  ) {}

  async start(work: W): Promise<void> {
    const { session, labWorker } = this.page;
    const { scenario } = session.run;
    const size = Math.min(navigator.hardwareConcurrency, work.total);
    const crew = labWorker ? workerCrew(scenario.id, labWorker, size) : pageCrew(scenario);
    const stopped = (this.stop = new AbortController()).signal;
    const began = performance.now();
    const elapsed = (): number => (performance.now() - began) / 1000;
    const show = (): void => {
      this.state.value = { work, isRunning: true, status: progressText(work, elapsed()) };
    };
    show();
    const timer = setInterval(show, REDRAW);
    let ending = 'Stopped after';
    try {
      await work.conduct(crew, { signal: stopped });
      if (!stopped.aborted) ending = 'Done:';
      if (session.tool.value !== 'lab') session.tell(`The ${this.noun} is done. Its results are in the lab.`);
    } catch (error) {
      session.report(error);
    }
    clearInterval(timer);
    void crew.dismiss();
    const status = `${ending} ${countText(work.done, 'run')} in ${elapsed().toFixed(1)} s`;
    this.state.value = { work, isRunning: false, status };
  }

  cancel(): void {
    this.stop.abort();
  }
}
