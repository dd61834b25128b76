// A terminal in raw mode: every byte of input goes to the core.
import { restoreSequence } from '../../pkg/core.js';
import type { Size } from '../../pkg/protocol.d.ts';
import { editOutside } from './editor.ts';
import type { Device } from './run.ts';

export const terminalSize = (): Size => ({ columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 });

export function rawTerminal(): Device {
  const { stdin, stdout } = process;

  function suspend(): void {
    stdin.setRawMode(false);
    // The whole group, or a wrapper such as npm would keep the shell waiting. This returns once continued.
    process.kill(0, 'SIGSTOP');
    stdin.setRawMode(true);
  }

  return {
    calls: { 'host.suspend': suspend, 'host.edit': editOutside },
    rescue: `${restoreSequence()}\r\n\x1b[J`,
    interruptsBySignal: false,
    open(driver, listen) {
      listen(stdin, 'end', () => driver.input({ type: 'quit' }));
      listen(stdin, 'data', (bytes) => driver.keys(bytes));
      listen(stdout, 'resize', () => driver.input({ type: 'resize', data: terminalSize() }));
      listen(process, 'SIGTSTP', () => driver.input({ type: 'suspend' }));
      stdin.setRawMode(true).resume();
    },
    close: () => void stdin.setRawMode(false).pause(),
  };
}
