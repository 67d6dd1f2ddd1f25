import { parse, printParseErrorCode, visit } from 'jsonc-parser';
import { InputError, quote } from './input-error.ts';

/** Objects and arrays may nest this deep: well above what the deepest allowed chart needs. */
const MAX_JSON_DEPTH = 200;

export function checkSize(bytes: number, limit: number, label: string): void {
  if (bytes > limit)
    throw new InputError(`${label} is ${(bytes / 1e6).toFixed(1)} MB; the limit is ${limit / 1e6} MB.`);
}

export function decodeText(bytes: Uint8Array, label: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`${label} is not UTF-8 text. Save it as UTF-8.`);
  }
}

/** Reads JSON as people write it: comments and trailing commas are fine. An error gives the line. */
export function parseJsonText(written: string, label: string): unknown {
  // An accent is the same name whether it was typed as one character or two.
  const text = written.replace(/^\uFEFF/, '').normalize();
  if (!text.trim()) throw new InputError(`${label} is empty.`);
  const refuse = (line: number, problem: string): never => {
    throw new InputError(`${label}, line ${line + 1}: ${problem}`);
  };
  const open: Set<string>[] = [];
  const begin = (_offset: number, _length: number, line: number): void => {
    if (open.push(new Set()) > MAX_JSON_DEPTH) refuse(line, `it nests more than ${MAX_JSON_DEPTH} deep.`);
  };
  const end = (): void => void open.pop();
  const options = { allowTrailingComma: true };
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(key, _offset, _length, line) {
        if (key === '__proto__') refuse(line, `${quote(key)} cannot be a name.`);
        if (open.at(-1)!.has(key)) refuse(line, `${quote(key)} appears twice. Rename or remove one.`);
        open.at(-1)!.add(key);
      },
      onError(code, offset, length, line) {
        if (offset + length >= text.trimEnd().length && open.length)
          refuse(line, 'the JSON ends too soon. Was the file cut short?');
        const problem = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase();
        refuse(line, `not valid JSON (${problem} at ${quote(text.slice(offset, offset + length))}).`);
      },
    },
    options,
  );
  return parse(text, [], options);
}
