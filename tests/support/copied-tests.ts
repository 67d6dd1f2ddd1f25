import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';

const ENTRIES = {
  'stateyard/testing': 'src/testing.ts',
  'stateyard/scenarios': 'src/scenarios/index.ts',
  stateyard: 'src/index.ts',
  vitest: 'node_modules/vitest',
};

/** Runs test files, given by name as text, under a vitest of their own, in which `stateyard` is this source. */
export async function runUnderVitest(files) {
  const folder = mkdtempSync(join(tmpdir(), 'stateyard-copied-'));
  try {
    const alias = Object.fromEntries(Object.entries(ENTRIES).map(([name, path]) => [name, resolve(path)]));
    writeFileSync(
      join(folder, 'vitest.config.mjs'),
      `export default ${JSON.stringify({ resolve: { alias }, test: { testTimeout: 120_000 } })};`,
    );
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, `${name}.test.ts`), text);
    const args = [resolve('node_modules/vitest/vitest.mjs'), 'run', '--reporter=json', '--outputFile=report.json'];
    await new Promise((done) => execFile(process.execPath, args, { cwd: folder }, done));
    const { testResults } = JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8'));
    return Object.fromEntries(
      testResults.map(({ name, status, message, assertionResults }) => [
        basename(name, '.test.ts'),
        {
          passed: status === 'passed',
          message: message + assertionResults.flatMap(({ failureMessages }) => failureMessages).join(),
        },
      ]),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
