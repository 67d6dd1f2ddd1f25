import * as v from 'valibot';
import { finiteNumber } from '../ai/files/vocabulary-schema.ts';
import { readFormat, type Format } from '../core/file-format.ts';
import { checkShape, fields, named } from '../core/shape.ts';

export const PRESET_FORMAT: Format = { format: 'stateyard-preset', version: 1 };

export const tuningValuesSchema = named(finiteNumber);
const presetSchema = fields({
  scenario: v.string(),
  name: v.pipe(v.string(), v.trim(), v.nonEmpty('A preset needs a name')),
  tuning: tuningValuesSchema,
});

/** A user's own preset. It holds every value, so it keeps its meaning when a default changes. */
export type OwnPreset = v.InferOutput<typeof presetSchema>;

export function readPreset(json: unknown, label: string): OwnPreset {
  return checkShape(presetSchema, readFormat(json, PRESET_FORMAT, label), label);
}

export function writePreset(preset: OwnPreset): string {
  return `${JSON.stringify({ ...PRESET_FORMAT, ...preset }, null, 2)}\n`;
}
