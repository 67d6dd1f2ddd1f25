import type * as v from 'valibot';
import { InputError } from '../core/input-error.ts';
import { checkShape } from '../core/shape.ts';

/** One value kept in the browser. Errors are InputErrors, fit to show; what cannot be read is left where it is. */
export class Stored<Schema extends v.GenericSchema> {
  constructor(
    private readonly key: string,
    private readonly schema: Schema,
    /** What it is, for messages: "Your presets". */
    private readonly label: string,
    private readonly area: 'localStorage' | 'sessionStorage' = 'localStorage',
  ) {}

  /** Undefined if nothing is stored, as is so where storage is blocked. */
  read(): v.InferOutput<Schema> | undefined {
    let text: string | null;
    try {
      text = window[this.area].getItem(`stateyard:${this.key}`);
    } catch {
      return undefined;
    }
    if (text === null) return undefined;
    try {
      return checkShape(this.schema, JSON.parse(text), 'it');
    } catch (error) {
      throw new InputError(
        `${this.label} could not be read; a newer release may have stored them. (${(error as Error).message})`,
      );
    }
  }

  write(value: v.InferOutput<Schema>): void {
    // Throws rather than replace what this release cannot read.
    this.read();
    try {
      window[this.area].setItem(`stateyard:${this.key}`, JSON.stringify(value));
    } catch {
      throw new InputError(
        `${this.label} could not be stored: the browser's storage is full or blocked. Save them to a file instead.`,
      );
    }
  }
}
