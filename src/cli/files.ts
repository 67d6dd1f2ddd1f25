import { closeSync, openSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { MAX_MACHINE_BYTES, readMachineFile, type MachineFile } from '../ai/files/machine-file.ts';
import { InputError } from '../core/input-error.ts';
import { checkSize, decodeText } from '../core/json-text.ts';

/** The path of one of the package's own files. This one is two folders down, as source (src/cli) and built (dist/lib). */
export function inPackage(path: string): string {
  return join(import.meta.dirname, '../..', path);
}

/** Turns the system's refusal into a message for the user. */
export function withFile<T>(verb: string, path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw reason ? new InputError(`Cannot ${verb} ${path}: ${reason}.`) : error;
  }
}

export function readBytes(path: string, limit: number): Uint8Array {
  return withFile('read', path, () => {
    checkSize(statSync(path).size, limit, path);
    return readFileSync(path);
  });
}

export function readText(path: string): string {
  return decodeText(readBytes(path, MAX_MACHINE_BYTES), path);
}

export function loadMachineFile(path: string): MachineFile {
  return readMachineFile(readText(path), path);
}

/**
 * Has `produce` write a file piece by piece. A bad path fails before any work is done, and an older file of that
 * name is replaced only once `produce` has succeeded.
 */
export async function writingFile<T>(
  path: string,
  produce: (write: (data: string | Uint8Array) => void) => T,
): Promise<Awaited<T>> {
  // A pipe or a device is written to directly.
  const direct = withFile('write', path, () => statSync(path, { throwIfNoEntry: false })?.isFile() === false);
  const draft = direct ? path : `${path}.${process.pid}.part`;
  const file = withFile('write', path, () => openSync(draft, 'w'));
  try {
    const result = await produce((data) => withFile('write', path, () => writeFileSync(file, data)));
    if (!direct) renameSync(draft, path);
    return result;
  } finally {
    closeSync(file);
    if (!direct) rmSync(draft, { force: true });
  }
}
