import { catalog } from '../scenarios/catalog.ts';
import type { Scenario } from '../sim/scenario.ts';
import { tuningTableOf } from '../sim/setup.ts';
import { findScenario } from './find-scenario.ts';
import { printJson, printTable } from './output.ts';

export async function listScenarios(name: string | undefined, { json }: { json?: boolean }): Promise<void> {
  const scenarios = await Promise.all((name === undefined ? catalog.map(({ id }) => id) : [name]).map(findScenario));
  if (json) printJson(scenarios.map(describe));
  else if (name === undefined) printOverview(scenarios);
  else printDetail(scenarios[0]);
}

function describe(scenario: Scenario): object {
  const { id, title, presets = {}, setting } = scenario;
  return {
    id,
    title,
    presets: Object.keys(presets),
    metrics: Object.keys(setting.metrics ?? {}),
    tuning: tuningTableOf(scenario),
  };
}

function printOverview(scenarios: Scenario[]): void {
  printTable(
    ['scenario', 'presets', 'machines'],
    scenarios.map(({ id, presets = {}, machines }) => [
      id,
      Object.keys(presets).join(', '),
      machines.map(({ chart }) => chart.id).join(', '),
    ]),
  );
  console.error('\n`stateyard list SCENARIO` gives its tuning values.');
}

function printDetail(scenario: Scenario): void {
  for (const [title, table] of Object.entries({ preset: scenario.presets, metric: scenario.setting.metrics })) {
    printTable(
      [title, 'meaning'],
      Object.entries<{ help: string }>(table ?? {}).map(([name, { help }]) => [name, help]),
    );
    console.log();
  }
  printTable(
    ['tuning value', 'default', 'min', 'max', 'unit', 'meaning'],
    Object.entries(tuningTableOf(scenario)).map(([name, spec]) => [
      name,
      spec.default,
      spec.min,
      spec.max,
      spec.unit ?? '',
      spec.help,
    ]),
  );
}
