import { jsonText, writeMachineFile } from '../../ai/files/machine-file.ts';
import type { Chart } from '../../ai/machine/chart.ts';
import type { Blueprint } from '../../ai/minds.ts';
import { isPolicyChart } from '../../ai/policy/chart.ts';
import { InputError, quote } from '../../core/input-error.ts';
import { withDefaults, type TuningValues } from '../../core/tuning.ts';
import type { ExportFormat } from './formats.ts';
import { toMermaid } from './to-mermaid.ts';
import { toXState } from './to-xstate.ts';

/**
 * The text of a machine or policy group in one format. The run's `tuning` becomes the defaults of what is written; an
 * added kind's own values stay apart, under its `kind`.
 */
export function exportChart(
  chart: Blueprint,
  format: ExportFormat,
  tuning?: TuningValues,
  schemaPath?: string,
): string {
  const tuned = tuning && chart.tuning ? { ...chart, tuning: withDefaults(chart.tuning, tuning) } : chart;
  if (format === 'json') return writeMachineFile(tuned, schemaPath);
  if (format === 'mermaid') return toMermaid(tuned);
  if (isPolicyChart(tuned))
    throw new InputError(`${quote(chart.id)} is a policy group, which XState has no form for. Use json or mermaid.`);
  return jsonText(toXState(tuned as Chart, tuning));
}
