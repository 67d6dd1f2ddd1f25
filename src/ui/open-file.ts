import { MAX_MACHINE_BYTES, readMachineFile } from '../ai/files/machine-file.ts';
import { checkSize, decodeText, parseJsonText } from '../core/json-text.ts';
import { PRESET_FORMAT, readPreset } from '../sim/preset-file.ts';
import { openChart } from './editor/opened-chart.ts';
import type { Page } from './page.ts';

/** Opens a file that was picked or dropped, by what it holds. If that throws, the run goes on as it was. */
export async function openFile({ presets, session }: Page, file: File): Promise<void> {
  checkSize(file.size, MAX_MACHINE_BYTES, file.name);
  const text = decodeText(new Uint8Array(await file.arrayBuffer()), file.name);
  const json = parseJsonText(text, file.name);
  if (Object(json).format === PRESET_FORMAT.format) presets.import(readPreset(json, file.name));
  else openChart(session, readMachineFile(text, file.name), file.name);
}
