import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { InputError } from '../core/input-error.ts';
import { parseNumber } from '../core/typed-number.ts';
import { inPackage } from './files.ts';

export async function serve(options: { port: string }): Promise<void> {
  const port = parseNumber(options.port, '--port');
  if (!Number.isInteger(port) || port < 0 || port > 65_535)
    throw new InputError(`--port must be a whole number from 0 to 65535, not ${port}.`);
  const site = inPackage('dist/site');
  if (!existsSync(site))
    throw new InputError('The sandbox has not been built. Run `npm run build`, or `npm start` to serve the source.');
  const { default: sirv } = await import('sirv');
  const server = createServer(sirv(site, { etag: true })).listen(port, '127.0.0.1');
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new InputError(
      `Cannot serve on port ${port}: ${error.code === 'EADDRINUSE' ? 'it is in use' : error.message}. Choose another with --port.`,
    );
  });
  console.log(`Stateyard is at http://localhost:${(server.address() as AddressInfo).port}/`);
}
