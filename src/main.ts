import { catalog } from './scenarios/catalog.ts';
import { mountSandbox } from './ui/mount-sandbox.tsx';

await mountSandbox(catalog, {
  labWorker: () => new Worker(new URL('./lab-worker.ts', import.meta.url), { type: 'module' }),
});
