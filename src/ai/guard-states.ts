import type { Guard } from './vocabulary.ts';

/** The guard with each state that it asks about renamed. If none changes, it is the same object. */
export function withStatesRenamed(guard: Guard, rename: (state: string) => string): Guard {
  if (typeof guard === 'string') return guard;
  const visit = (part: Guard): Guard => withStatesRenamed(part, rename);
  let next = guard;
  if ('in' in guard) next = { in: rename(guard.in) };
  else if ('not' in guard) next = { not: visit(guard.not) };
  else if ('all' in guard) next = { all: guard.all.map(visit) };
  else if ('any' in guard) next = { any: guard.any.map(visit) };
  return JSON.stringify(next) === JSON.stringify(guard) ? guard : next;
}
