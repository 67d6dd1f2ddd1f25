// `npm run bench` runs every *.bench.ts here, one at a time and each in a process of its own.
// `npm run bench -- war decision` runs only those.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { unknownName } from '../../src/core/input-error.ts';

const all = readdirSync(import.meta.dirname).flatMap((file) => file.match(/^(.*)\.bench\.ts$/)?.[1] ?? []);
const wanted = process.argv.length > 2 ? process.argv.slice(2) : all;
const stranger = wanted.find((name) => !all.includes(name));
if (stranger) {
  console.error(unknownName('benchmark', stranger, all).message);
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0].model} (${process.arch}), Node ${process.version}`);
for (const name of wanted) {
  console.log(`\n## ${name}\n`);
  const file = join(import.meta.dirname, `${name}.bench.ts`);
  const { status } = spawnSync(process.execPath, ['--expose-gc', '--import', 'tsx', file], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
