import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { createServer } from 'vite';
import { expect, test } from 'vitest';
import pinned from '../sim/pinned-hashes.json';
import { launchBrowser } from './driver.ts';

const PAGE = `<script type="module">
  const hashes = await import('/tests/sim/pinned-hashes.ts').then(({ computeHashes }) => computeHashes()).catch(String);
  await fetch('/hashes', { method: 'POST', body: JSON.stringify(hashes) });
</script>`;
const firefox = ['firefox', 'firefox-esr'].find((name) => spawnSync(name, ['--version']).status === 0);

/** Has `visit` open a page that works the hashes out and posts them back. It returns a function that closes the browser. */
async function hashesIn(visit) {
  const server = await createServer({
    logLevel: 'error',
    appType: 'custom',
    server: { host: '127.0.0.1', port: 0, hmr: false, watch: null },
  });
  const posted = new Promise((resolve) =>
    server.middlewares.use('/hashes', async (request, response) => {
      if (request.method === 'POST') resolve(JSON.parse(await text(request)));
      response.setHeader('content-type', 'text/html').end(PAGE);
    }),
  );
  await server.listen();
  const close = await visit(`${server.resolvedUrls.local[0]}hashes`);
  return posted.finally(async () => (await close(), server.close()));
}

test('Chromium gives the pinned hashes', async () => {
  const hashes = await hashesIn(async (url) => {
    const browser = await launchBrowser();
    await (await browser.newPage()).goto(url, { waitUntil: 'commit' });
    return () => browser.close();
  });
  expect(hashes).toEqual(pinned);
});

test.skipIf(!firefox)('Firefox, where it is installed, gives the pinned hashes', async () => {
  const hashes = await hashesIn((url) => {
    const profile = mkdtempSync(join(tmpdir(), 'stateyard-firefox-'));
    const browser = spawn(firefox, ['--headless', '--no-remote', '--profile', profile, url], { stdio: 'ignore' });
    return async () => {
      browser.kill();
      await once(browser, 'exit');
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    };
  });
  expect(hashes).toEqual(pinned);
});
