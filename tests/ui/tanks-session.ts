import { vi } from 'vitest';
import { tanks } from '../../src/scenarios/tanks/index.ts';
import { Session } from '../../src/ui/session.ts';

/** A page's session on the tanks, with storage that starts empty. */
export async function tanksSession() {
  const stored = new Map();
  vi.stubGlobal('window', {
    localStorage: { getItem: (key) => stored.get(key) ?? null, setItem: (key, text) => stored.set(key, text) },
  });
  const session = new Session([{ id: 'tanks', load: () => tanks }]);
  await session.open('tanks', () => ({}));
  return session;
}
