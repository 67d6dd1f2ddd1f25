import { batch, signal } from '@preact/signals';
import { findNamed, InputError, isInputError } from '../core/input-error.ts';
import { mapValues } from '../core/records.ts';
import type { Work } from '../core/slices.ts';
import { clockText } from '../core/ticks.ts';
import type { TuningValues } from '../core/tuning.ts';
import type { Command } from '../sim/commands.ts';
import { kindIn, type Frame } from '../sim/frame.ts';
import { loadScenario, type Listing } from '../sim/listing.ts';
import { createRun, type Run } from '../sim/run.ts';
import type { Layout, Scenario } from '../sim/scenario.ts';
import { MAX_SEED, startingTuning, type Setup } from '../sim/setup.ts';
import { defaultView } from '../view/default-view.ts';
import { camerasOf } from '../view/director.ts';
import type { SceneView } from '../view/scene-view.ts';
import { FilmPlayback } from './playback/film-playback.ts';
import { LivePlayback } from './playback/live-playback.ts';
import { Player } from './playback/player.ts';
import { inSlices } from './playback/slicing.ts';
import { mostTypicalAgent } from './playback/typical-agent.ts';

/** A finished game stays on show for this many seconds before the next starts. */
const INTERVAL = 5;
/** While a link or recording opens, frames matter less than getting there. In milliseconds. */
const OPENING_SLICE = 40;

export interface Notice {
  text: string;
  tone: 'info' | 'error' | 'busy';
}

/** What is on show. Behind a film, `live` only lends the panels its scenario and sliders. */
export interface Showing {
  live: LivePlayback;
  film?: FilmPlayback;
  view: SceneView;
  layout: Layout;
}

/** What the page is showing and how: the one thing that every panel reads and acts on. */
export class Session {
  readonly showing = signal<Showing>();
  readonly player = new Player(
    () => this.playback,
    (work) => this.attempt(work),
  );
  readonly paused = this.player.paused;
  /** An entity's id, or -1. */
  readonly selected = signal(-1);
  readonly camera = signal('Orbit');
  readonly overlays = signal<Readonly<Record<string, boolean>>>({});
  readonly notice = signal<Notice>();
  /** The id of the tool that is open over the scene. */
  readonly tool = signal<string>();
  /** Goes up a few times a second while the run moves. A panel that reads it is redrawn that often, and no more. */
  readonly beat = signal(0);
  /** Goes up when a person changes the tuning or a machine. */
  readonly revision = signal(0);
  private finishedFor = 0;
  private opening = 0;

  constructor(readonly listings: readonly Listing[]) {}

  get run(): Run {
    return this.showing.value!.live.run;
  }

  get playback(): LivePlayback | FilmPlayback {
    const { film, live } = this.showing.value!;
    return film ?? live;
  }

  /** The last frame taken. */
  get frame(): Frame {
    return this.playback.shot(1).frame;
  }

  /** Loads a scenario and starts it. If that throws, the current run goes on as it was. */
  async open(id: string, setupFor: (scenario: Scenario) => Setup): Promise<void> {
    await this.openWith(id, (scenario) => ({ live: new LivePlayback(createRun(scenario, setupFor(scenario))) }));
  }

  /** As `open`, for what takes time to prepare. Returns false if the person cancelled, or opened something else. */
  async openWith(id: string, prepare: (scenario: Scenario) => Prepared | Work<Prepared>): Promise<boolean> {
    const listing = findNamed('scenario', id, this.listings, (other) => other.id);
    const ticket = ++this.opening;
    const [scenario, module] = await Promise.all([loadScenario(listing), listing.view?.()]);
    if (ticket !== this.opening) return false;
    const work = prepare(scenario);
    const prepared = 'live' in work ? work : await this.busyWith('Opening', work);
    if (!prepared || ticket !== this.opening) return false;
    const layout = prepared.film?.film.recording.layout ?? prepared.live.run.yard.layout;
    const view = (module as { default: SceneView } | undefined)?.default ?? defaultView(layout);
    batch(() => {
      this.camera.value = camerasOf(view)[0];
      this.overlays.value = { badges: true, ...mapValues(view.overlays ?? {}, ({ on }) => on) };
      this.selected.value = -1;
      this.show({ ...prepared, view, layout });
    });
    return true;
  }

  /** Does long work between frames, showing its progress. Dismissing that notice cancels it, and gives undefined. */
  async busyWith<Result>(doing: string, work: Work<Result>): Promise<Result | undefined> {
    let shown: Notice | undefined;
    const carryOn = (progress: number): boolean => {
      if (shown && !this.notice.value) return false;
      this.notice.value = shown = { tone: 'busy', text: `${doing}… ${Math.floor(100 * progress)}%` };
      return true;
    };
    try {
      return await inSlices(work, carryOn, OPENING_SLICE);
    } finally {
      if (shown && this.notice.value === shown) this.notice.value = undefined;
    }
  }

  /** The set-up that would start a run with the present seed, tuning and machines. */
  setup(): Setup & { seed: number } {
    const { scenario, setup, tuning, state } = this.run;
    const machines = state.cast.roles
      .filter(({ minds, definition }) => minds.chart !== definition.chart)
      .map(({ minds }) => minds.chart);
    const base = startingTuning(scenario, { preset: setup.preset, machines });
    const changed = Object.entries(tuning).filter(([name, value]) => value !== base[name]);
    return { seed: setup.seed, preset: setup.preset, tuning: Object.fromEntries(changed), machines };
  }

  restart(changes: Setup = {}): void {
    this.attempt(() => {
      // The newest sliders and edits are the ones to keep, even if an earlier tick is on show.
      this.player.goTo(this.playback.end);
      this.player.arrive();
      const live = new LivePlayback(createRun(this.run.scenario, { ...this.setup(), ...changes }));
      this.show({ live, view: this.showing.value!.view, layout: live.run.yard.layout });
      this.revision.value++;
    });
  }

  /** Gives the run a command; in the past, that starts a new future. If it is refused, the reason is shown and this returns false. */
  command(command: Command): boolean {
    return this.attempt(() => {
      this.player.arrive();
      if (this.showing.value!.film) this.branchFromFilm(this.showing.value!.film);
      const { end } = this.playback;
      this.run.command(command);
      if (this.playback.end < end) this.player.loop.value = undefined;
      if (!['control', 'place', 'send'].includes(command.type)) this.revision.value++;
    });
  }

  /** Changes tuning values in the running game or, if one of them sizes the world, in a new one. */
  tune(values: Readonly<TuningValues>): void {
    const { tuningTable } = this.run;
    const { tuning } = this.playback.shot(1);
    const changes = Object.entries(values).filter(([name, value]) => value !== tuning[name]);
    if (changes.some(([name]) => tuningTable[name]?.restarts))
      this.restart({ tuning: { ...this.setup().tuning, ...values } });
    else batch(() => changes.forEach(([name, value]) => this.command({ type: 'set', name, value })));
  }

  stepOnce(): void {
    this.player.step(1);
  }

  /** Selects the next agent, or with -1 the one before. */
  selectNext(direction: 1 | -1): void {
    const { frame } = this;
    for (let step = 1; step <= frame.count; step++) {
      const id = (this.selected.value + direction * step + 2 * frame.count) % frame.count;
      if (kindIn(frame, id)?.machine !== undefined) return void (this.selected.value = id);
    }
  }

  /** Starts another game a while after one has ended, unless a person is studying this one. */
  awaitNextGame(seconds: number): void {
    const { live, film } = this.showing.value!;
    const isStudied = this.paused.value || film || this.player.loop.value || live.timeline.oldFutures.length;
    this.finishedFor = live.finished && !isStudied ? this.finishedFor + seconds : 0;
    if (this.finishedFor > INTERVAL) this.restart({ seed: (live.run.setup.seed + 1) % (MAX_SEED + 1) });
  }

  /** Does `work`, and returns whether it succeeded. If not, the person is told why. */
  attempt(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      this.report(error);
      return false;
    }
  }

  readonly report = (error: unknown): void => {
    if (!isInputError(error)) console.error(error);
    this.notice.value = { tone: 'error', text: error instanceof Error ? error.message : String(error) };
  };

  tell(text: string): void {
    this.notice.value = { tone: 'info', text };
  }

  private show(showing: Showing): void {
    batch(() => {
      this.player.reset();
      this.showing.value = showing;
      this.playback.refresh(false);
      const { frame } = this;
      if (kindIn(frame, this.selected.value)?.machine === undefined) this.selected.value = mostTypicalAgent(frame);
    });
  }

  private branchFromFilm({ film, tick, difference }: FilmPlayback): void {
    let live: LivePlayback;
    try {
      live = new LivePlayback(
        createRun(this.run.scenario, {
          ...film.recording.setup,
          commands: film.recording.setup.commands?.filter((each) => each.tick <= tick),
        }),
      );
      live.run.step(tick);
    } catch (error) {
      throw isInputError(error)
        ? new InputError(`This recording can be watched but not branched: today's rules ${difference}`)
        : error;
    }
    this.show({ live, view: this.showing.value!.view, layout: live.run.yard.layout });
    this.notice.value = {
      tone: 'error',
      text: `This is no longer the recorded game: today's rules ${difference} They have replayed its commands up to ${clockText(tick)}, and go on from there.`,
    };
  }
}

export type Prepared = Pick<Showing, 'live' | 'film'>;
