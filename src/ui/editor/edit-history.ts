import { signal } from '@preact/signals';
import { movedByAny } from '../../ai/any-edit.ts';
import type { Blueprint } from '../../ai/minds.ts';
import type { Moved } from '../../ai/shared-edits.ts';
import { mapValues } from '../../core/records.ts';
import { checkTuning, type TuningValues } from '../../core/tuning.ts';
import type { DesignCommand } from '../../sim/commands.ts';
import type { Run } from '../../sim/run.ts';
import { fittingValues } from '../fitting-values.ts';

const MOST_UNDOS = 200;

/** What one command did to one chart. A chart that is missing is a kind that is not there. */
interface Step {
  machine: string;
  before: Blueprint | undefined;
  after: Blueprint | undefined;
  moved: Moved | undefined;
}

/** What is undone as one: steps, and the sliders that were moved after them. */
interface Change {
  steps: Step[];
  before: TuningValues;
  after: TuningValues;
}

export interface Commandable {
  readonly run: Run;
  /** Throws if the command is refused. */
  give(command: DesignCommand): void;
  tune(values: TuningValues): void;
}

/**
 * Undo and redo. Each is a further command that puts a whole chart back, so the run goes on and replays as it was
 * played, and they still make sense after a restart or a rewind.
 */
export class EditHistory {
  readonly done = signal<readonly Change[]>([]);
  readonly undone = signal<readonly Change[]>([]);

  constructor(private readonly host: Commandable) {}

  /** Gives commands and then sets values, to be undone as one. If any is refused, the earlier ones are taken back. */
  perform(commands: readonly DesignCommand[], values: TuningValues = {}): void {
    const before = mapValues(values, (_, name) => this.host.run.tuning[name]);
    const steps: Step[] = [];
    try {
      for (const command of commands) {
        const machine = command.type === 'edit' ? command.machine : 'kind' in command ? command.kind : command.chart.id;
        const before = this.chartOf(machine);
        this.host.give(command);
        const moved = command.type === 'edit' ? movedByAny(command.edit) : undefined;
        steps.push({ machine, before, after: this.chartOf(machine), moved });
      }
      for (const [name, value] of Object.entries(values)) checkTuning(this.host.run.tuningTable, name, value);
    } catch (error) {
      this.play(reversed({ steps, before, after: values }));
      throw error;
    }
    this.host.tune(values);
    this.done.value = [...this.done.value, { steps, before, after: values }].slice(-MOST_UNDOS);
    this.undone.value = [];
  }

  /** Returns the id of the machine that changed, if any did. */
  undo(): string | undefined {
    return this.shift(this.done, this.undone);
  }

  redo(): string | undefined {
    return this.shift(this.undone, this.done);
  }

  private shift(from: EditHistory['done'], to: EditHistory['done']): string | undefined {
    const last = from.value.at(-1);
    if (!last) return undefined;
    const change = reversed(last);
    this.play(change);
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, change];
    return change.steps[0].machine;
  }

  private play({ steps, after }: Change): void {
    for (const { machine, after: chart, moved } of steps) {
      const exists = this.chartOf(machine) !== undefined;
      if (chart && exists) this.host.give({ type: 'edit', machine, edit: { op: 'replace', chart, moved } });
      else if (chart) this.host.give({ type: 'addKind', chart });
      else if (exists) this.host.give({ type: 'deleteKind', kind: machine });
    }
    this.host.tune(fittingValues(after, this.host.run.tuningTable));
  }

  private chartOf(machine: string): Blueprint | undefined {
    return this.host.run.state.cast.roles.find(({ minds }) => minds.chart.id === machine)?.minds.chart;
  }
}

function reversed(change: Change): Change {
  const steps = change.steps.toReversed().map(({ machine, before, after, moved }) => ({
    machine,
    before: after,
    after: before,
    moved: moved && { from: moved.to, to: moved.from },
  }));
  return { steps, before: change.after, after: change.before };
}
