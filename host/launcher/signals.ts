import { constants } from 'node:os';

/** `code` is the exit code that a shell expects after that signal. */
export function onEndingSignal(listener: (signal: NodeJS.Signals, code: number) => void): void {
  for (const signal of ['SIGHUP', 'SIGINT', 'SIGTERM'] as const) process.on(signal, () => listener(signal, 128 + constants.signals[signal]));
}
