import { Comparison } from '../analysis/lab/compare.ts';
import { changeText, conclusionText, estimateText, valueText, VERDICTS } from '../analysis/lab/wording.ts';
import { InputError } from '../core/input-error.ts';
import type { Setup } from '../sim/setup.ts';
import { findScenario } from './find-scenario.ts';
import { conduct, failuresOf, seedsFrom, type LabOptions, type SeedOptions } from './lab-work.ts';
import { printJson, printTable } from './output.ts';
import { setupFrom, ticksFrom } from './setup-options.ts';

export async function comparePresets(
  name: string,
  first: string,
  second: string,
  options: LabOptions & SeedOptions,
): Promise<void> {
  if (options.preset !== undefined)
    throw new InputError('compare takes its two presets after the scenario, with no --preset.');
  const scenario = await findScenario(name);
  const side = (preset: string): Setup => {
    const isPlain = preset === 'default' && !Object.hasOwn(scenario.presets ?? {}, preset);
    return setupFrom({ ...options, preset: isPlain ? undefined : preset }, scenario);
  };
  const comparison = new Comparison(scenario, {
    setups: [side(first), side(second)],
    ticks: ticksFrom(options.seconds, scenario),
    ...seedsFrom(options),
  });
  await conduct(comparison, name, options);

  const differences = comparison.differences();
  if (options.json) {
    const metrics = Object.fromEntries(differences.map(({ measure, ...found }) => [measure.name, found]));
    return printJson({ first, second, seeds: comparison.pairs, metrics, failures: failuresOf(comparison) });
  }
  printTable(
    ['metric', first, second, 'difference (95% interval)', 'verdict'],
    differences.map(({ measure, ...found }) => [
      measure.name,
      valueText(found.first.value, measure),
      valueText(found.second.value, measure),
      estimateText(found.change, measure, changeText),
      VERDICTS[found.verdict],
    ]),
  );
  console.log(`\n${conclusionText(differences, comparison.pairs)}`);
}
