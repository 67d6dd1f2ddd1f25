import { resolveTuning, type TuningValues } from '../core/tuning.ts';
import type { Blueprint, Definition, Minds, MindsOptions } from './minds.ts';
import type { ActionTable } from './vocabulary.ts';

interface Usable<Data extends Blueprint, Runtime extends Minds<Data>> extends Definition<Data> {
  compile(chart: Data, options: MindsOptions): Runtime;
  createAgents(options: { count: number; capacity?: number; world?: unknown; tuning?: Partial<TuningValues> }): Runtime;
}

/** Joins a chart and its actions to what runs them. */
export function definitionOf<Data extends Blueprint, Runtime extends Minds<Data>>(
  build: (chart: Data, actions: ActionTable, options: MindsOptions) => Runtime,
  chart: Data,
  actions: ActionTable,
): Usable<Data, Runtime> {
  const compile = (data: Data, options: MindsOptions): Runtime => build(data, actions, options);
  return {
    chart,
    actions,
    compile,
    createAgents({ count, capacity = count, world, tuning }) {
      const agents = compile(chart, { capacity, world, tuning: resolveTuning(chart.tuning ?? {}, tuning) });
      for (let agent = 0; agent < count; agent++) agents.start(agent);
      return agents;
    },
  };
}

/** The definition, once its chart has compiled. Throws an InputError if the chart is unsound. */
export function proven<Given extends Definition>(definition: Given): Given {
  definition.compile(definition.chart, { capacity: 0 });
  return definition;
}
