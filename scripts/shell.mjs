// Running other programs from the npm scripts.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** A failure whose message says it all. */
export class Stop extends Error {}

/** Runs a step. Unless told otherwise its output goes to stderr, which leaves stdout to the task's own result. */
export function run(command, args, options) {
  const shell = process.platform === 'win32' && command === 'npm';
  const { status, error, stdout } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], encoding: 'utf8', shell, ...options });
  if (status !== 0) throw new Stop(`failed: ${command} ${args.join(' ')}${error ? ` (${error.message})` : ''}`);
  return stdout;
}

/** What a program prints, or undefined if it is missing or fails. */
export function ask(command, args) {
  const { status, stdout } = spawnSync(command, args, { cwd: root, encoding: 'utf8' });
  return status === 0 ? stdout.trim() : undefined;
}

/** Gives a program the terminal and our signals, and resolves with its exit code. */
export async function handOver(command, args, options) {
  const child = spawn(command, args, { stdio: 'inherit', ...options });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal));
  const [code, signal] = await once(child, 'exit');
  return code ?? 128 + constants.signals[signal];
}

export async function finish(task) {
  try {
    process.exitCode = await task();
  } catch (error) {
    console.error(error instanceof Stop ? `dshline: ${error.message}` : error);
    process.exitCode = 1;
  }
}
