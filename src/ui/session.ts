import { batch, signal } from '@preact/signals';
import { isInputError, unknownName } from '../core/input-error.ts';
import { mapValues } from '../core/records.ts';
import type { TuningValues } from '../core/tuning.ts';
import type { Command } from '../sim/commands.ts';
import { loadScenario, type Listing } from '../sim/listing.ts';
import { createRun, type Run } from '../sim/run.ts';
import type { Scenario } from '../sim/scenario.ts';
import { MAX_SEED, startingTuning, type Setup } from '../sim/setup.ts';
import { defaultView } from '../view/default-view.ts';
import { camerasOf } from '../view/director.ts';
import type { Moment } from '../view/picture.ts';
import type { SceneView } from '../view/scene-view.ts';
import { Pace } from './pace.ts';
import { Reel } from './reel.ts';
import { TransitionLog } from '../sim/transition-log.ts';

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16];
/** A finished game stays on show for this many seconds before the next starts. */
const INTERVAL = 5;

export interface Notice {
  text: string;
  tone: 'info' | 'error';
}

/** One run on show. */
export interface Showing {
  run: Run;
  view: SceneView;
  reel: Reel;
  log: TransitionLog;
}

/** What the page is showing and how: the one thing that every panel reads and acts on. */
export class Session {
  readonly showing = signal<Showing>();
  /** An entity's id, or -1. */
  readonly selected = signal(-1);
  readonly paused = signal(false);
  readonly speed = signal(1);
  readonly camera = signal('Orbit');
  readonly overlays = signal<Readonly<Record<string, boolean>>>({});
  readonly notice = signal<Notice>();
  /** The id of the tool that is open over the scene. */
  readonly tool = signal<string>();
  /** Goes up a few times a second while the run moves. A panel that reads it is redrawn that often, and no more. */
  readonly beat = signal(0);
  /** Goes up when a person changes the tuning or a machine. */
  readonly revision = signal(0);
  /** Called before each tick that the page plays. */
  readonly beforeTick = new Set<() => void>();
  private readonly pace = new Pace();
  private commandsSeen = 0;
  private finishedFor = 0;
  private opening = 0;

  constructor(readonly listings: readonly Listing[]) {}

  get run(): Run {
    return this.showing.value!.run;
  }

  /** Loads a scenario and starts it. If that throws, the current run goes on as it was. */
  async open(id: string, setupFor: (scenario: Scenario) => Setup): Promise<void> {
    const listing = this.listings.find((other) => other.id === id);
    if (!listing)
      throw unknownName(
        'scenario',
        id,
        this.listings.map((other) => other.id),
      );
    const ticket = ++this.opening;
    const [scenario, module] = await Promise.all([loadScenario(listing), listing.view?.()]);
    if (ticket !== this.opening) return;
    const run = createRun(scenario, setupFor(scenario));
    const view = (module as { default: SceneView } | undefined)?.default ?? defaultView(run.yard.layout);
    batch(() => {
      this.camera.value = camerasOf(view)[0];
      this.overlays.value = { badges: true, ...mapValues(view.overlays ?? {}, ({ on }) => on) };
      this.selected.value = -1;
      this.show(run, view);
    });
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
      this.show(createRun(this.run.scenario, { ...this.setup(), ...changes }), this.showing.value!.view);
      this.revision.value++;
    });
  }

  /** Gives the run a command. If it is refused, the reason is shown and this returns false. */
  command(command: Command): boolean {
    return this.attempt(() => {
      this.run.command(command);
      if (!['control', 'place', 'send'].includes(command.type)) this.revision.value++;
    });
  }

  /** Changes tuning values in the running game or, if one of them sizes the world, in a new one. */
  tune(values: Readonly<TuningValues>): void {
    const { tuning, tuningTable } = this.run;
    const changes = Object.entries(values).filter(([name, value]) => value !== tuning[name]);
    if (changes.some(([name]) => tuningTable[name]?.restarts))
      this.restart({ tuning: { ...this.setup().tuning, ...values } });
    else batch(() => changes.forEach(([name, value]) => this.command({ type: 'set', name, value })));
  }

  stepOnce(): void {
    this.paused.value = true;
    this.tick();
  }

  /** Selects the next agent, or with -1 the one before. */
  selectNext(direction: 1 | -1): void {
    const { count } = this.run.state.entities;
    for (let step = 1; step <= count; step++) {
      const id = (this.selected.value + direction * step + 2 * count) % count;
      if (this.run.mindsOf(id)) return void (this.selected.value = id);
    }
  }

  /** Plays `seconds` of real time, and returns whether there is anything new to draw. */
  advance(seconds: number): boolean {
    if (this.run.finished && !this.paused.value) this.awaitNextGame(seconds);
    const { run, reel } = this.showing.value!;
    // The console, or a test, may have stepped or commanded the run since the last frame.
    const meddled = run.tick !== reel.frame.tick || run.commands.length !== this.commandsSeen;
    const continuous = run.tick === reel.frame.tick;
    const playing = !this.paused.value && !run.finished;
    const ticks = playing ? this.pace.advance(seconds, this.speed.value, () => this.tick()) : 0;
    if (ticks || meddled) reel.capture(ticks > 0 && continuous);
    const settled = !playing && this.pace.partial !== 1;
    if (!playing) this.pace.partial = 1;
    this.commandsSeen = run.commands.length;
    return playing || meddled || settled;
  }

  moment(): Moment {
    const { run, reel } = this.showing.value!;
    const { before, frame, events } = reel;
    const time = Math.max(before.tick, frame.tick - 1 + this.pace.partial);
    return {
      before,
      frame,
      time,
      events,
      tuning: run.tuning,
      selected: this.selected.value,
      overlays: this.overlays.value,
    };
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

  private show(run: Run, view: SceneView): void {
    this.finishedFor = 0;
    batch(() => {
      this.showing.value = { run, view, reel: new Reel(run), log: new TransitionLog(run) };
      if (!run.mindsOf(this.selected.value)) this.selected.value = mostTypicalAgent(run);
    });
  }

  private tick(): boolean {
    for (const hook of this.beforeTick) hook();
    if (!this.attempt(() => this.run.step())) this.paused.value = true;
    return !this.paused.value && !this.run.finished;
  }

  private awaitNextGame(seconds: number): void {
    this.finishedFor += seconds;
    if (this.finishedFor > INTERVAL) this.restart({ seed: (this.run.setup.seed + 1) % (MAX_SEED + 1) });
  }
}

/** Of the agents that the scenario's first machine runs, the one nearest the middle. */
function mostTypicalAgent(run: Run): number {
  const { pose, layout } = run.yard;
  const { minX, minZ, maxX, maxZ } = layout.bounds;
  const remoteness = (id: number): number =>
    Math.hypot(pose.x[id] - (minX + maxX) / 2, pose.z[id] - (minZ + maxZ) / 2) +
    (run.mindsOf(id) === run.state.cast.roles[0].minds ? 0 : 1e9);
  const agents = Array.from({ length: run.state.entities.count }, (_, id) => id).filter((id) => run.mindsOf(id));
  return agents.reduce((best, id) => (remoteness(id) < remoteness(best) ? id : best), agents[0] ?? -1);
}
