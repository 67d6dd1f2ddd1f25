import { kindIn, type Frame } from '../../sim/frame.ts';
import type { Layout } from '../../sim/scenario.ts';

/** Of the agents that the first machine runs, the one nearest the middle; failing that any agent, or -1. */
export function mostTypicalAgent(frame: Frame, { bounds }: Layout): number {
  const [first] = Object.keys(frame.legend.paths);
  const { x, z } = frame.pose;
  const remoteness = (id: number): number =>
    Math.hypot(x[id] - (bounds.minX + bounds.maxX) / 2, z[id] - (bounds.minZ + bounds.maxZ) / 2) +
    (kindIn(frame, id)!.machine === first ? 0 : 1e9);
  const agents = Array.from({ length: frame.count }, (_, id) => id).filter(
    (id) => kindIn(frame, id)?.machine !== undefined,
  );
  return agents.reduce((best, id) => (remoteness(id) < remoteness(best) ? id : best), agents[0] ?? -1);
}
