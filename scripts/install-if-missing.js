// Lets `npm start` and `npm test` work in a fresh clone, and after a pull that adds a dependency.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const names = Object.keys({ ...dependencies, ...devDependencies });

if (names.some((name) => !existsSync(`node_modules/${name}/package.json`))) {
  execSync('npm ci --ignore-scripts --include=dev', { stdio: ['ignore', process.stderr, process.stderr] });
}
