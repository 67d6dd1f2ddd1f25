import { signal } from '@preact/signals';
import * as v from 'valibot';
import { InputError, quote } from '../core/input-error.ts';
import { fields } from '../core/shape.ts';
import { resolveTuning } from '../core/tuning.ts';
import { tuningValuesSchema, writePreset, type OwnPreset } from '../sim/preset-file.ts';
import { download } from './files.ts';
import type { Session } from './session.ts';
import { Stored } from './storage.ts';

const shelfSchema = fields({
  version: v.literal(1),
  presets: v.array(fields({ name: v.string(), tuning: tuningValuesSchema })),
});

/** The presets that a person has saved for the scenario on show. */
export class OwnPresets {
  /** Goes up when the list changes. */
  readonly revision = signal(0);

  constructor(private readonly session: Session) {}

  list(): Omit<OwnPreset, 'scenario'>[] {
    return this.shelf().read()?.presets ?? [];
  }

  names(): string[] {
    return this.list().map(({ name }) => name);
  }

  /** Saves the present tuning, or `tuning`. A name that is taken by other values gets a number. Returns the name used. */
  save(wanted: string, tuning = { ...this.session.run.tuning }): string {
    const base = wanted.trim().normalize();
    if (!base) throw new InputError('A preset needs a name. Type one first.');
    const presets = this.list();
    const isTaken = (name: string): boolean =>
      presets.some((other) => other.name === name && JSON.stringify(other.tuning) !== JSON.stringify(tuning));
    let name = base;
    for (let number = 2; isTaken(name); number++) name = `${base} ${number}`;
    this.store([...presets.filter((other) => other.name !== name), { name, tuning }]);
    return name;
  }

  load(name: string): void {
    this.apply(this.list().find((preset) => preset.name === name)!.tuning);
  }

  remove(name: string): void {
    this.store(this.list().filter((preset) => preset.name !== name));
  }

  export(name: string): void {
    const { scenario, tuning } = this.session.run;
    download(`${scenario.id}-${name}.preset.json`, writePreset({ scenario: scenario.id, name, tuning }));
  }

  /** Applies a preset from a file, and keeps it. */
  import({ scenario, name, tuning }: OwnPreset): void {
    if (scenario !== this.session.run.scenario.id)
      throw new InputError(`The preset ${quote(name)} is for ${quote(scenario)}. Open that scenario first.`);
    this.apply(tuning);
    this.session.tell(`Loaded the preset ${quote(this.save(name, tuning))}.`);
  }

  private apply(tuning: OwnPreset['tuning']): void {
    this.session.tune(resolveTuning(this.session.run.tuningTable, tuning));
  }

  private shelf(): Stored<typeof shelfSchema> {
    return new Stored(`presets:${this.session.run.scenario.id}`, shelfSchema, 'Your presets');
  }

  private store(presets: Omit<OwnPreset, 'scenario'>[]): void {
    this.shelf().write({ version: 1, presets });
    this.revision.value++;
  }
}
