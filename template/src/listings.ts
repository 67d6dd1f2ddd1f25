import type { Listing } from 'stateyard';

/** One line a scenario; each gets a tab. */
export const listings: Listing[] = [{ id: 'watch', title: 'Watch', load: () => import('./scenario.ts') }];
