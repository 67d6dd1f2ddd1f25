import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, vi } from 'vitest';
import { runCli } from '../../src/cli/program.ts';

/** Runs the command in this process. */
export async function stateyard(...args) {
  const result = { out: '', err: '' };
  const spies = [
    vi.spyOn(console, 'log').mockImplementation((text = '') => void (result.out += `${text}\n`)),
    vi.spyOn(console, 'error').mockImplementation((text = '') => void (result.err += `${text}\n`)),
    vi.spyOn(process.stdout, 'write').mockImplementation((text) => Boolean((result.out += text))),
    vi.spyOn(process.stderr, 'write').mockImplementation((text) => Boolean((result.err += text))),
  ];
  try {
    await runCli(args);
    return { ...result, code: process.exitCode ?? 0 };
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}

export async function jsonOf(...args) {
  return JSON.parse((await stateyard(...args, '--json')).out);
}

/** Bad input gives exit 2, nothing on standard output, and a message without a stack trace. */
export async function expectRefusal(args, message) {
  const { code, out, err } = await stateyard(...args);
  expect(err).toMatch(message);
  expect(err).not.toMatch(/^\s+at /m);
  expect({ code, out }).toEqual({ code: 2, out: '' });
}

/** Returns a function that gives the path of a scratch file, and writes it if given its content. */
export function scratchFiles() {
  const folder = mkdtempSync(join(tmpdir(), 'stateyard-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (name, content) => {
    const path = join(folder, name);
    if (content !== undefined) writeFileSync(path, content.constructor === Object ? JSON.stringify(content) : content);
    return path;
  };
}
