import { nearestName } from './nearest-name.ts';

/** Something a user gave us is wrong. The message names place, cause and remedy, and is shown as it is. */
export class InputError extends Error {
  override name = 'InputError';
}

/** By name, since a user's scenario may bring its own copy of this package. */
export function isInputError(error: unknown): error is InputError {
  return error instanceof Error && error.name === 'InputError';
}

const LONGEST_QUOTE = 80;

/** A user's text, quoted for a message, with control characters escaped. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

/** The error for a name that is not among `known`; it suggests the nearest. */
export function unknownName(what: string, name: string, known: Iterable<string>, place?: string): InputError {
  const names = [...known];
  const remedy = names.length
    ? `Did you mean ${quote(nearestName(name.slice(0, LONGEST_QUOTE), names))}?`
    : 'There are none to choose from.';
  return new InputError(`${place ? `${place}: unknown` : 'Unknown'} ${what} ${quote(name)}. ${remedy}`);
}

/** `table[name]` for a name that came from a user, so "constructor" is as unknown as any other. */
export function lookUp<T>(what: string, name: string, table: Readonly<Record<string, T>>, place?: string): T {
  if (Object.hasOwn(table, name)) return table[name];
  throw unknownName(what, name, Object.keys(table), place);
}

/** The item of a list that has a name which came from a user. */
export function findNamed<T>(
  what: string,
  name: string,
  items: readonly T[],
  nameOf: (item: T) => string,
  place?: string,
): T {
  const found = items.find((item) => nameOf(item) === name);
  if (found !== undefined) return found;
  throw unknownName(what, name, items.map(nameOf), place);
}
