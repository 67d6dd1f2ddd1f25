import { signal } from '@preact/signals';
import * as v from 'valibot';
import { InputError, quote } from '../core/input-error.ts';
import { fields } from '../core/shape.ts';
import { resolveTuning, type TuningValues } from '../core/tuning.ts';
import { tuningValuesSchema, writePreset, type OwnPreset } from '../sim/preset-file.ts';
import { download } from './files.ts';
import { fittingValues } from './fitting-values.ts';
import type { Session } from './session.ts';
import { Stored } from './storage.ts';

const MISFITS_NAMED = 5;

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

  /** `news` is what to tell the person once it is done. */
  load(name: string, news = ''): void {
    this.tell(news, this.apply(this.list().find((preset) => preset.name === name)!.tuning));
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
    // Before it is saved, so that it works where storage is blocked.
    const leftOut = this.apply(tuning);
    this.tell(`Loaded the preset ${quote(this.save(name, tuning))}.`, leftOut);
  }

  /** The values of a preset that today's sliders take, and a sentence about any others. */
  fit(saved: OwnPreset['tuning']): { tuning: TuningValues; leftOut: string } {
    const table = this.session.run.tuningTable;
    const tuning = fittingValues(saved, table);
    const misfits = Object.keys(saved).filter((name) => !Object.hasOwn(tuning, name));
    const reasons = misfits
      .slice(0, MISFITS_NAMED)
      .map((name) => `${quote(name)} (${Object.hasOwn(table, name) ? `cannot be ${saved[name]}` : 'no such slider'})`);
    if (misfits.length > MISFITS_NAMED) reasons.push(`and ${misfits.length - MISFITS_NAMED} more`);
    return { tuning, leftOut: reasons.length ? `Left out of the preset: ${reasons.join(', ')}.` : '' };
  }

  private apply(saved: OwnPreset['tuning']): string {
    const { tuning, leftOut } = this.fit(saved);
    this.session.tune(resolveTuning(this.session.run.tuningTable, tuning));
    return leftOut;
  }

  /** What was left out stays on show until it is dismissed. */
  private tell(news: string, leftOut: string): void {
    const text = `${news} ${leftOut}`.trim();
    if (text) this.session.notice.value = { tone: leftOut ? 'error' : 'info', text };
  }

  private shelf(): Stored<typeof shelfSchema> {
    return new Stored(`presets:${this.session.run.scenario.id}`, shelfSchema, 'Your presets');
  }

  private store(presets: Omit<OwnPreset, 'scenario'>[]): void {
    this.shelf().write({ version: 1, presets });
    this.revision.value++;
  }
}
