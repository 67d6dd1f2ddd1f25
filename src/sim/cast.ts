import { Agents } from '../ai/machine/agents.ts';
import { editChart, type Edit } from '../ai/machine/edit.ts';
import { moveAgents } from '../ai/machine/migrate.ts';
import type { Blueprint, Definition, Minds, MindsOptions, Transition } from '../ai/minds.ts';
import { isPolicyChart } from '../ai/policy/chart.ts';
import { stateColors } from '../ai/state-colors.ts';
import { InputError, quote, unknownName } from '../core/input-error.ts';
import type { Legend, LegendKind } from './frame.ts';

/** One machine or policy group of a run, with its agents. */
export interface Role {
  readonly definition: Definition;
  minds: Minds;
  /** Agent-ticks spent so far, by index into `minds.paths`. */
  ticks: Float64Array;
}

export interface SavedRole {
  chart: Blueprint;
  minds: unknown;
  ticks: Float64Array;
}

/** Who is run by what: a run's kinds of entity, and the minds behind them. */
export class Cast {
  readonly roles: Role[] = [];
  legend: Legend = { kinds: [], paths: {}, colors: {} };
  private listener: ((machine: string, transition: Transition) => void) | undefined;

  constructor(
    readonly kinds: readonly LegendKind[],
    private readonly options: () => MindsOptions,
    private readonly warn: (message: string) => void,
  ) {}

  /** Compiles each definition, or the edited chart that has its id. */
  assemble(definitions: readonly Definition[], edited: readonly Blueprint[]): void {
    const ids = definitions.map(({ chart }) => chart.id);
    const stranger = edited.find(({ id }) => !ids.includes(id));
    if (stranger) throw unknownName('machine', stranger.id, ids);
    for (const definition of definitions) {
      const chart = edited.findLast(({ id }) => id === definition.chart.id) ?? definition.chart;
      if (isPolicyChart(chart) !== isPolicyChart(definition.chart)) {
        const sort = isPolicyChart(definition.chart) ? 'a policy group' : 'a state machine';
        throw new InputError(`${quote(chart.id)} is ${sort}, so only ${sort} can take its place. Check the file's id.`);
      }
      const minds = definition.compile(chart, this.options());
      this.roles.push({ definition, minds, ticks: new Float64Array(minds.paths.length) });
    }
    for (const { name, machine } of this.kinds) if (machine !== undefined) this.role(machine, `Kind ${quote(name)}`);
    this.connect();
  }

  role(machine: string, place?: string): Role {
    const role = this.roles.find(({ minds }) => minds.chart.id === machine);
    if (role) return role;
    throw unknownName(
      'machine',
      machine,
      this.roles.map(({ minds }) => minds.chart.id),
      place,
    );
  }

  /** The minds behind a kind, counted from 1. */
  mindsOf(kind: number): Minds | undefined {
    const machine = this.kinds[kind - 1]?.machine;
    return machine === undefined ? undefined : this.role(machine).minds;
  }

  /** Transitions are put together only while someone listens. */
  listen(listener: Cast['listener']): void {
    this.listener = listener;
    this.connect();
  }

  tally(): void {
    for (const { minds, ticks } of this.roles) {
      for (let state = 1; state < ticks.length; state++) ticks[state] += minds.headcount[state];
    }
  }

  edit(machine: string, edit: Edit): void {
    const role = this.role(machine);
    const { minds: old, ticks } = role;
    if (!(old instanceof Agents))
      throw new InputError(`${quote(machine)} is not a state machine, so it has no states to edit.`);
    const next = role.definition.compile(editChart(old.chart, edit), this.options()) as Agents;
    role.minds = next;
    role.ticks = Float64Array.from(next.paths, (path) => ticks[old.tree.byPath.get(path)?.index ?? 0]);
    this.connect();
    moveAgents(old, next);
  }

  save(): SavedRole[] {
    return this.roles.map(({ minds, ticks }) => ({ chart: minds.chart, minds: minds.save(), ticks: ticks.slice() }));
  }

  load(saved: readonly SavedRole[]): void {
    this.roles.forEach((role, index) => {
      const { chart, minds, ticks } = saved[index];
      if (chart !== role.minds.chart) {
        role.minds = role.definition.compile(chart, this.options());
        this.connect();
      }
      role.minds.load(minds);
      role.ticks = ticks.slice();
    });
  }

  private connect(): void {
    const { listener } = this;
    for (const { minds } of this.roles) {
      minds.onTransition = listener && ((transition) => listener(minds.chart.id, transition));
      minds.onWarning = this.warn;
    }
    if (
      this.roles.every(({ minds }) => this.legend.paths[minds.chart.id] === minds.paths) &&
      this.legend.kinds === this.kinds
    )
      return;
    this.legend = {
      kinds: this.kinds,
      paths: Object.fromEntries(this.roles.map(({ minds }) => [minds.chart.id, minds.paths])),
      colors: Object.fromEntries(this.roles.map(({ minds }) => [minds.chart.id, stateColors(minds.chart)])),
    };
  }
}
