import { mountSandbox } from 'stateyard/sandbox';
import { listings } from './listings.ts';

await mountSandbox(listings, {
  labWorker: () => new Worker(new URL('./lab-worker.ts', import.meta.url), { type: 'module' }),
});
