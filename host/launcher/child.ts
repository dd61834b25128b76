// Harness as a child process, and the link to the bridge inside it.
import type { ChildProcess } from 'node:child_process';
import type { Socket } from 'node:net';
import type { FromBridge, ToBridge } from '../../pkg/protocol.d.ts';
import type { Connect, Link } from '../driver/link.ts';
import type { Installation } from './choice.ts';
import { commandFor } from './command.ts';
import { diagnose, type Failure } from './diagnose.ts';
import { Reaper } from './reaper.ts';
import { Refusal } from './refusal.ts';
import { words } from './words.ts';

const TAIL_CHARACTERS = 32 * 1024;
const EXIT_GRACE_MS = 2000;
/** For a Harness whose launcher was killed. One that still boots, or hangs, does not notice that by itself. */
const ORPHAN_GRACE_MS = 1200;
const LAST_OUTPUT_MS = 200;
const MAX_STARTS = 4;

// Loaded on first use, which is after the first frame.
const processes = () => process.getBuiltinModule('node:child_process');

let reaper: Reaper | undefined;

interface Observer {
  listening?(): void;
  receive(messages: FromBridge[]): void;
  /** Harness is gone, and `close` did not ask for it. */
  failed(failure: Failure): void;
}

export type StartHarness = Connect<HarnessProcess>;

export function connectTo(installation: Installation, args: string[]): StartHarness {
  const mayBeReplaced = installation.harness.source !== 'known-good';
  return (listener) =>
    new HarnessProcess(installation, args, {
      receive: (messages) => listener.receive(messages),
      failed: ({ blame, text }) => listener.lost(blame === 'harness' && mayBeReplaced ? `${text}\n${words.tryKnownGood}` : text),
    });
}

export function runInForeground(installation: Installation, extra: string[]): number {
  const { file, args, ...options } = commandFor(installation, extra);
  const { status, error } = processes().spawnSync(file, args, { ...options, stdio: 'inherit' });
  if (error) throw new Refusal(words.notStarted(error.message));
  return status ?? 1;
}

export class HarnessProcess implements Link {
  readonly #installation: Installation;
  readonly #args: string[];
  readonly #observer: Observer;
  readonly #gone = Promise.withResolvers<void>();
  #child: ChildProcess;
  #state: 'booting' | 'listening' | 'closing' | 'gone' = 'booting';
  #held: ToBridge[] = [];
  #starts = 0;
  #listeningSince = Infinity;

  constructor(installation: Installation, args: string[], observer: Observer) {
    this.#installation = installation;
    this.#args = args;
    this.#observer = observer;
    this.#child = this.#start();
  }

  send(message: ToBridge): void {
    if (this.#state === 'booting') this.#held.push(message);
    // With a callback a broken channel does not throw; the exit that follows reports it.
    else if (this.#state === 'listening') this.#child.send(message, () => {});
  }

  /** Harness gets a copy, which it has by the time that it answers a later call. */
  share(connection: Socket): void {
    this.#child.send('connection', connection, { keepOpen: true }, () => {});
  }

  async close(): Promise<void> {
    const state = this.#state;
    if (state === 'booting' || state === 'listening') this.#state = 'closing';
    if (state === 'booting') this.#kill();
    if (state === 'listening' && this.#child.connected) this.#child.disconnect();
    const timer = setTimeout(() => this.#kill(), EXIT_GRACE_MS);
    await this.#gone.promise;
    clearTimeout(timer);
  }

  #start(): ChildProcess {
    this.#starts += 1;
    const { file, args, env, cwd } = commandFor(this.#installation, this.#args);
    // Detached, it misses the terminal's signals and so always gets to flush.
    const child = processes().spawn(file, args, {
      cwd,
      env: { ...env, DSHLINE_LINK: 'ipc' },
      detached: true,
      windowsHide: true,
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    });
    const forget = child.pid === undefined ? undefined : (reaper ??= new Reaper('CONT', ORPHAN_GRACE_MS)).watch(child.pid);
    let tail = '';
    const pipes = [child.stdout, child.stderr].filter((pipe) => pipe !== null && pipe !== undefined);
    for (const pipe of pipes) {
      pipe.setEncoding('utf8').on('error', () => {});
      pipe.on('data', (text: string) => (tail = (tail + text).slice(-TAIL_CHARACTERS)));
    }
    child.on('message', (message: 'listening' | FromBridge[]) => this.#hear(message));
    child.on('error', (error) => {
      if (child.pid === undefined) this.#end({ blame: 'harness', text: words.notStarted(error.message) });
    });
    child.once('exit', (code, signal) => {
      // Whatever it left in its own group, such as a plugin's server.
      this.#kill();
      forget?.();
      const upForMs = performance.now() - this.#listeningSince;
      const finish = () => {
        clearTimeout(timer);
        child.off('close', finish);
        for (const pipe of pipes) pipe.destroy();
        this.#end(diagnose({ output: tail, code, signal, upForMs }));
      };
      // The pipes may still hold its last words, but a process that it left behind can keep them open for ever.
      const timer = setTimeout(finish, this.#state === 'closing' ? 0 : LAST_OUTPUT_MS);
      child.once('close', finish);
    });
    return child;
  }

  #hear(message: 'listening' | FromBridge[]): void {
    if (message === 'listening' && this.#state === 'booting') {
      this.#state = 'listening';
      this.#listeningSince = performance.now();
      for (const held of this.#held.splice(0)) this.send(held);
      this.#observer.listening?.();
    } else if (Array.isArray(message) && this.#state === 'listening') {
      this.#observer.receive(message);
    }
  }

  #end(failure: Failure): void {
    if (this.#state === 'booting' && failure.blame === 'race' && this.#starts < MAX_STARTS) {
      this.#child = this.#start();
      return;
    }
    const expected = this.#state === 'closing';
    this.#state = 'gone';
    this.#gone.resolve();
    if (!expected) this.#observer.failed(failure);
  }

  #kill(): void {
    const { pid } = this.#child;
    if (pid === undefined) return;
    try {
      process.kill(-pid, 'SIGKILL');
    } catch {
      // The group is gone already, or this is Windows, which has none.
      this.#child.kill('SIGKILL');
    }
  }
}
