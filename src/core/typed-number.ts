import { InputError, quote } from './input-error.ts';

/** A number that a person typed. Number() alone would read '' as 0 and '0x10' as 16. */
export function parseNumber(text: string, what: string): number {
  // NFKC turns full-width digits into plain ones.
  const plain = text.normalize('NFKC').trim().replace('\u2212', '-');
  if (/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain) && Number.isFinite(Number(plain))) return Number(plain);
  const remedy = /\d,\d/.test(plain) ? ' Write decimals with a point, and thousands with no separator.' : '';
  throw new InputError(`${what} must be a number, not ${quote(text)}.${remedy}`);
}
