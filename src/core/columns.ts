/** One number for each agent or entity, indexed by its id. */
export type Column = Float64Array | Int32Array | Uint16Array;

/** Copies the rows in use. Rows past `count` are always zero, so spare capacity costs nothing to keep. */
export function saveColumns(columns: readonly Column[], count: number): Column[] {
  return columns.map((column) => column.slice(0, count));
}

/** The reverse of `saveColumns`; `count` is the number of rows in use until now. */
export function loadColumns(columns: readonly Column[], saved: readonly Column[], count: number): void {
  columns.forEach((column, index) => column.fill(0, saved[index].length, count).set(saved[index]));
}
