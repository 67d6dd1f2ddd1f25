// What the timeline shows of one agent, as data.
import { kindIn, type Frame } from '../../sim/frame.ts';
import { countUpTo, type Journal } from '../../sim/history/journal.ts';

export interface Stay {
  first: number;
  last: number;
  path: string;
  color: string;
}

/** The agent's stays in each of its layers, between two ticks. `frame` says where a layer is that has never moved. */
export function lanesOf(journal: Journal, frame: Frame, agent: number, first: number, last: number): Stay[][] {
  const machine = kindIn(frame, agent)?.machine;
  if (machine === undefined) return [];
  const [paths, colors] = [frame.legend.paths[machine], frame.legend.colors[machine]];
  const colorOf = new Map(paths.map((path, index) => [path, colors[index]]));
  const entries = journal.entriesOf(agent);
  const start = Math.max(first, journal.start, frame.born[agent]);
  const [from, to] = [countUpTo(entries, start), countUpTo(entries, last)];

  const lanes = frame.states.map((leaves, layer) => {
    const inLayer = (entry: { layer: number }): boolean => entry.layer === layer;
    const opening = entries.slice(0, from).findLast(inLayer)?.to ?? entries.find(inLayer)?.from ?? paths[leaves[agent]];
    const stays = [{ first: start, last, path: opening, color: colorOf.get(opening) ?? colors[0] }];
    for (let index = from; index < to; index++) {
      const { tick, to: path } = entries[index];
      if (!inLayer(entries[index]) || path === stays.at(-1)!.path) continue;
      stays.at(-1)!.last = tick;
      stays.push({ first: tick, last, path, color: colorOf.get(path) ?? colors[0] });
    }
    return stays.filter(({ path }) => path);
  });
  return lanes.filter((stays, layer) => stays.length || layer === 0);
}
