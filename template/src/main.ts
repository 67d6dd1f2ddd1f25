import { mountSandbox } from 'stateyard/sandbox';
import { listings } from './listings.ts';

await mountSandbox(listings);
