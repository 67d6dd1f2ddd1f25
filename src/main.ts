import { catalog } from './scenarios/catalog.ts';
import { mountSandbox } from './ui/mount-sandbox.tsx';

await mountSandbox(catalog);
