// The shape of facts, tuning, guards and calls in a file.
import * as v from 'valibot';
import { fields, named } from '../../core/shape.ts';
import { COMPARISONS, type Guard } from '../vocabulary.ts';

const { array, boolean, optional, string, union } = v;

export const finiteNumber = v.pipe(v.number(), v.minValue(-Number.MAX_VALUE), v.maxValue(Number.MAX_VALUE));
export const countSchema = v.pipe(v.number(), v.integer(), v.minValue(0));

const term = union([finiteNumber, string()]);
export const amountSchema = union([finiteNumber, string(), v.strictTuple([term, v.picklist(['+', '-']), term])]);

export const guardSchema: v.GenericSchema<Guard> = v.lazy(() => guardForms);
const guardForms = union([
  string(),
  v.strictTuple([string(), v.picklist(COMPARISONS), amountSchema]),
  fields({ all: array(guardSchema) }),
  fields({ any: array(guardSchema) }),
  fields({ not: guardSchema }),
  fields({ in: string() }),
]);

const callSchema = union([string(), named(v.unknown())]);
export const callsSchema = union([string(), array(callSchema), named(v.unknown())]);

const factsSchema = named(
  fields({
    help: optional(string(), ''),
    unit: optional(string()),
    flag: optional(boolean()),
    min: optional(finiteNumber),
    max: optional(finiteNumber),
  }),
);

export const sliderSchema = v.pipe(
  fields({
    default: finiteNumber,
    min: finiteNumber,
    max: finiteNumber,
    step: v.pipe(finiteNumber, v.gtValue(0)),
    help: optional(string(), ''),
    unit: optional(string()),
    group: optional(string()),
    whole: optional(boolean()),
    restarts: optional(boolean()),
  }),
  v.check((spec) => spec.min <= spec.default && spec.default <= spec.max, 'The default must lie from min to max'),
);

export const colorSchema = v.pipe(string(), v.regex(/^#[0-9a-fA-F]{6}$/, 'A colour is written as #rrggbb'));

export const ownKindSchema = fields({
  base: string(),
  size: optional(finiteNumber),
  color: optional(colorSchema),
  values: optional(named(finiteNumber)),
  spots: optional(array(fields({ x: finiteNumber, z: finiteNumber }))),
});

/** What a machine and a policy group both declare. */
export const declarations = {
  facts: optional(factsSchema),
  kind: optional(ownKindSchema),
  tuning: optional(named(sliderSchema)),
  variables: optional(named(finiteNumber)),
};
