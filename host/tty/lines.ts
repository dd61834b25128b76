// Standard input as lines, which the core asks for one at a time.
import type { Device } from './run.ts';

export function lines(): Device {
  const { stdin } = process;
  const reader = process.getBuiltinModule('node:readline').createInterface({ input: stdin, crlfDelay: Infinity });
  const unread: string[] = [];
  let waiting: ((line: string | null) => void) | undefined;
  let ended = false;

  reader.on('line', (line) => {
    if (waiting) waiting(line);
    else unread.push(line);
    waiting = undefined;
    // A terminal is always read, so that what was typed before a question is never taken for its answer.
    if (unread.length > 0 && !stdin.isTTY) reader.pause();
  });
  reader.on('error', () => reader.close());
  reader.on('close', () => {
    ended = true;
    waiting?.(null);
  });

  return {
    calls: {
      'host.readLine'({ fresh }) {
        waiting = undefined;
        const line = fresh ? undefined : unread.shift();
        if (line !== undefined || ended) return line ?? null;
        reader.resume();
        return new Promise((resolve) => (waiting = resolve));
      },
    },
    rescue: '',
    interruptsBySignal: stdin.isTTY,
    open() {},
    close: () => void stdin.destroy(),
  };
}
