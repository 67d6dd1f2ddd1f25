import { expect, test, vi } from 'vitest';
import { Sweep } from '../../../src/analysis/lab/sweep.ts';
import { Task } from '../../../src/ui/lab/task.ts';
import { tanksSession } from '../tanks-session.ts';

test('removing the sandbox stops a sweep, and ends its workers', async () => {
  vi.stubGlobal('navigator', { hardwareConcurrency: 2 });
  vi.stubGlobal('requestAnimationFrame', setTimeout);
  const session = await tanksSession();
  const life = new AbortController();
  const worker = { addEventListener() {}, postMessage() {}, terminate: vi.fn() };
  const task = new Task({ session, life: life.signal, labWorker: () => worker }, 'sweep');
  const vary = [{ name: 'sightRange', from: 200, to: 600, step: 200 }];
  void task.start(new Sweep(session.run.scenario, { setup: {}, vary, firstSeed: 1, seeds: 3, ticks: 600 }));
  life.abort();
  await vi.waitFor(() => expect(worker.terminate).toHaveBeenCalledTimes(2));
  expect([task.state.value.status, session.notice.value]).toEqual(['Stopped after 0 runs', undefined]);
});
