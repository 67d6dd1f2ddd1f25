import { allows, type TuningTable, type TuningValues } from '../core/tuning.ts';

/** Those of some older values that the sliders still take. Sliders are renamed and deleted, and their ends are moved. */
export function fittingValues(values: Readonly<TuningValues>, table: TuningTable): TuningValues {
  const fits = ([name, value]: [string, number]): boolean => Object.hasOwn(table, name) && allows(table[name], value);
  return Object.fromEntries(Object.entries(values).filter(fits));
}
