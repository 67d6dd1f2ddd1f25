import { checkChart } from '../analysis/check/check-chart.ts';
import { findCharts } from './find-charts.ts';
import { FINDING, printable, printJson } from './output.ts';
import type { SetupOptions } from './setup-options.ts';

export async function checkCharts(name: string, options: SetupOptions & { json?: boolean }): Promise<void> {
  const charts = await findCharts(name, options);
  const findings = charts.flatMap(({ chart, tuning, facts }) => checkChart(chart, tuning, facts));
  if (findings.length) process.exitCode = FINDING;
  if (options.json) return printJson({ findings });
  for (const { kind, machine, message, remedy } of findings)
    console.log(`${kind} in ${printable(machine)}\n  ${printable(message)}\n  ${remedy}\n`);
  const count = findings.length === 1 ? '1 finding' : `${findings.length || 'No'} findings`;
  console.error(`${count} in ${printable(charts.map(({ chart }) => chart.id).join(', '))}.`);
}
