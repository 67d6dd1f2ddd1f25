// For `npm run exercises` in a checkout, where the package is its source. A project of your own needs none of this.
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const source = (path: string) => fileURLToPath(new URL(`../src/${path}`, import.meta.url));

export default defineConfig({
  resolve: { alias: { 'stateyard/scenarios': source('scenarios/index.ts'), stateyard: source('index.ts') } },
});
