import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { isInputError } from '../core/input-error.ts';
import { addCommands } from './commands.ts';

const BAD_INPUT = 2;

/** Runs the command. A finding sets `process.exitCode` to 1; bad input prints one message and sets it to 2. */
export async function runCli(args: string[]): Promise<void> {
  const program = new Command('stateyard')
    .description('A 3D sandbox for game AI. With no command, it serves the sandbox on localhost.')
    .version(manifest.version)
    .exitOverride();
  addCommands(program);

  try {
    const serves = args.length === 0 || args[0].startsWith('--port');
    await program.parseAsync(serves ? ['serve', ...args] : args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode && BAD_INPUT;
    } else if (isInputError(error)) {
      console.error(`error: ${error.message}`);
      process.exitCode = BAD_INPUT;
    } else {
      throw error;
    }
  }
}
