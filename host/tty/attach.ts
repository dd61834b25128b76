// Joins a core to this process's terminal and signals, and puts the terminal back on every way out.
import { restoreSequence } from '../../pkg/core.js';
import type { Size } from '../../pkg/protocol.d.ts';
import { failureOf } from '../driver/answer.ts';
import { Driver, type Machine, type ViewHost } from '../driver/driver.ts';
import { words } from '../launcher/words.ts';

const EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 };

export const terminalSize = (): Size => ({ columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 });

export function attach(core: Machine, { connect, keep }: Pick<ViewHost, 'connect' | 'keep'>): Promise<number> {
  const { stdin, stdout } = process;
  const { promise, resolve } = Promise.withResolvers<number>();
  const restore = `${restoreSequence()}\r\n\x1b[J`;
  const removers: (() => void)[] = [];
  let signalCode: number | undefined;
  let keepFailed = false;
  let panic = '';

  const driver = new Driver(core, {
    connect,
    write: (bytes) => stdout.write(bytes),
    calls: { 'host.suspend': suspend },
    keep(unsent) {
      try {
        keep(unsent);
      } catch (error) {
        if (!keepFailed) setImmediate(() => driver.input({ type: 'link', data: { type: 'problem', data: failureOf(error, 'draftNotKept') } }));
        keepFailed = true;
      }
    },
    exit: (code) => void finish(signalCode ?? code),
    crash(error) {
      stdout.write(restore);
      void finish(1);
      console.error(words.crashed(panic || (error instanceof Error ? (error.stack ?? error.message) : String(error))));
    },
  });

  async function finish(code: number): Promise<void> {
    for (const remove of removers.splice(0)) remove();
    stdin.setRawMode(false).pause();
    await driver.stop();
    resolve(code);
  }

  function listen(emitter: NodeJS.EventEmitter, event: string, listener: (data: Buffer) => void): void {
    emitter.on(event, listener);
    removers.push(() => emitter.off(event, listener));
  }

  function suspend(): void {
    stdin.setRawMode(false);
    // The whole group, or a wrapper such as npm would keep the shell waiting. This returns once continued.
    process.kill(0, 'SIGSTOP');
    stdin.setRawMode(true);
  }

  const quit = () => driver.input({ type: 'quit' });
  for (const [signal, code] of Object.entries(EXIT_CODES)) {
    listen(process, signal, () => {
      signalCode = code;
      quit();
    });
  }
  // These stay: a terminal that has gone fails every later read and write too.
  for (const stream of [stdin, stdout]) stream.on('error', () => setImmediate(quit));
  listen(stdin, 'end', quit);
  listen(stdin, 'data', (bytes) => driver.keys(bytes));
  listen(stdout, 'resize', () => driver.input({ type: 'resize', data: terminalSize() }));
  listen(process, 'SIGTSTP', () => driver.input({ type: 'suspend' }));
  listen(process, 'exit', () => {
    stdout.write(restore);
    void driver.stop();
  });

  // The core's panic hook reports here, and its message is worth more than the trap that follows.
  const { error } = console;
  console.error = (message: unknown) => (panic = String(message));
  removers.push(() => (console.error = error));

  stdin.setRawMode(true).resume();
  driver.start();
  return promise;
}
