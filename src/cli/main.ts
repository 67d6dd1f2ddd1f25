#!/usr/bin/env node
import { runCli } from './program.ts';

// `stateyard … | head` closes the pipe early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});
await runCli(process.argv.slice(2));
