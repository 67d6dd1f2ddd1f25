import { MAX_MACHINE_BYTES } from '../ai/files/machine-file.ts';
import { checkSize, decodeText, parseJsonText } from '../core/json-text.ts';
import { readPreset } from '../sim/preset-file.ts';
import type { Page } from './page.ts';

/** Opens a file that was picked or dropped, by what it holds. If that throws, the run goes on as it was. */
export async function openFile({ presets }: Page, file: File): Promise<void> {
  checkSize(file.size, MAX_MACHINE_BYTES, file.name);
  const json = parseJsonText(decodeText(new Uint8Array(await file.arrayBuffer()), file.name), file.name);
  presets.import(readPreset(json, file.name));
}
