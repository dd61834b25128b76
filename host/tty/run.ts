// Runs a core in this process until it ends: its signals, its output, and the report of a crash.
import { failureOf } from '../driver/answer.ts';
import { hearPanics, inert } from '../driver/crash.ts';
import { Driver, type Machine, type ViewHost } from '../driver/driver.ts';
import { words } from '../launcher/words.ts';
import { isForEditor } from './editor.ts';
import { Keeper } from './keeper.ts';

const EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 };

/** Listens until the run is over. */
export type Listen = (emitter: NodeJS.EventEmitter, event: string, listener: (data: Buffer) => void) => void;

/** How standard input is used. */
export interface Device {
  calls: ViewHost['calls'];
  /** What puts the terminal back, when the core cannot. */
  rescue: string;
  /** SIGINT is the user's ctrl-c, not a request to end. */
  interruptsBySignal: boolean;
  open(driver: Driver, listen: Listen): void;
  close(): void;
}

export function run(core: Machine, device: Device, { connect, keep }: Pick<ViewHost, 'connect' | 'keep'>): Promise<number> {
  const { stdin, stdout } = process;
  const { promise, resolve } = Promise.withResolvers<number>();
  const removers: (() => void)[] = [];
  let signalCode: number | undefined;
  const running = new AbortController();
  // Anything else that is logged would tear the screen.
  const report = hearPanics(() => {}, running.signal);

  const keeper = new Keeper(keep, (error) => {
    setImmediate(() => driver.input({ type: 'link', data: { type: 'problem', data: failureOf(error, 'draftNotKept') } }));
  });
  const driver = new Driver(core, {
    connect,
    write: (bytes) => stdout.write(bytes),
    // A terminal's writes return when they are done.
    whenFree: setImmediate,
    calls: device.calls,
    keep: (unsent) => keeper.keep(unsent),
    exit: (code) => void finish(signalCode ?? code),
    crash,
  });

  function crash(error: unknown): void {
    stdout.write(device.rescue);
    void finish(1);
    console.error(inert(words.crashed(report(error))));
  }

  async function finish(code: number): Promise<void> {
    for (const remove of removers.splice(0)) remove();
    running.abort();
    device.close();
    const stopped = driver.stop();
    const unkept = keeper.lastResort();
    if (unkept) console.error(inert(unkept));
    await stopped;
    resolve(code);
  }

  const listen: Listen = (emitter, event, listener) => {
    emitter.on(event, listener);
    removers.push(() => emitter.off(event, listener));
  };

  const quit = () => driver.input({ type: 'quit' });
  for (const [signal, code] of Object.entries(EXIT_CODES)) {
    listen(process, signal, () => {
      if (signal === 'SIGINT' && device.interruptsBySignal) return driver.input({ type: 'interrupt' });
      if (isForEditor(signal)) return;
      signalCode = code;
      quit();
    });
  }
  // These stay: a terminal or pipe that has gone fails every later read and write too.
  for (const stream of [stdin, stdout]) stream.on('error', () => setImmediate(quit));
  listen(process, 'uncaughtException', crash);
  listen(process, 'exit', () => {
    stdout.write(device.rescue);
    void driver.stop();
  });

  device.open(driver, listen);
  driver.start();
  return promise;
}
