import { InputError, quote } from './input-error.ts';

/** The two fields that open each of our files. */
export interface Format {
  format: string;
  version: number;
}

/** Checks that `json` is of this format and version, and returns its other fields. */
export function readFormat(json: unknown, wanted: Format, label: string): Record<string, unknown> {
  const { format, version, $schema: _schema, ...rest } = Object(json) as Record<string, unknown>;
  if (format !== wanted.format) {
    const found = format === undefined ? 'it names no format' : `its format is ${quote(String(format))}`;
    throw new InputError(`${label} is not a ${wanted.format.replace('stateyard-', 'Stateyard ')}: ${found}.`);
  }
  if (version === wanted.version) return rest;
  const remedy =
    Number(version) > wanted.version
      ? 'Update Stateyard to open it.'
      : `Set "version" to the number ${wanted.version}.`;
  throw new InputError(
    `${label} has format version ${JSON.stringify(version)}, and this release reads ${wanted.version}. ${remedy}`,
  );
}
