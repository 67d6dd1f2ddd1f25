import { resolveTuning, withDefaults, type TuningValues } from '../core/tuning.ts';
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
      const agents = compile(chart, { capacity, world, tuning: resolveTuning(chart.tuning, tuning) });
      for (let agent = 0; agent < count; agent++) agents.start(agent);
      return agents;
    },
  };
}

/** The definition, once its chart has compiled. Throws an InputError if the chart is unsound. */
export function proven<Data extends Blueprint, Runtime extends Minds<Data>>(
  definition: Usable<Data, Runtime>,
): Usable<Data, Runtime> {
  const { chart, createAgents } = definition;
  definition.compile(chart, { capacity: 0 });
  // The chart of a kind that was made in the page has that kind's own values.
  const table = withDefaults(chart.tuning, chart.kind?.values);
  return {
    ...definition,
    createAgents: (options) => createAgents({ ...options, tuning: resolveTuning(table, options.tuning) }),
  };
}
