import * as v from 'valibot';
import { fields, named } from '../../core/shape.ts';
import {
  amountSchema,
  callsSchema,
  colorSchema,
  declarations,
  finiteNumber,
  guardSchema,
} from './vocabulary-schema.ts';

const { array, boolean, optional, string } = v;

export const policySchema = fields({
  priority: finiteNumber,
  help: optional(string()),
  color: optional(colorSchema),
  when: optional(guardSchema),
  cooldown: optional(amountSchema),
  once: optional(boolean()),
  operations: optional(array(fields({ do: callsSchema, after: optional(amountSchema), stop: optional(callsSchema) }))),
  act: optional(callsSchema),
});

export const policyChartSchema = fields({
  id: string(),
  type: v.literal('policies'),
  help: optional(string()),
  ...declarations,
  leave: optional(callsSchema),
  policies: named(policySchema),
});
