// Runs one instance of the core for a terminal or a page: feeds it, writes its frames, and performs its effects.
import type { Core } from '../../pkg/core.js';
import type { Effect, FromBridge, Input, Unsent } from '../../pkg/protocol.d.ts';
import { answer, handles } from './answer.ts';
import type { Connect, Handlers, Link } from './link.ts';

/** A long log is fed in slices of this many milliseconds, so that keys get their turn. */
const SLICE_MS = 8;
const KEEP_DELAY_MS = 200;

export type Machine = Pick<Core, 'keys' | 'input' | 'frame'>;

export interface ViewHost {
  write(bytes: Uint8Array): void;
  /** Calls back once the screen has taken in all that was written, and waiting keys have been read. */
  whenFree(then: () => void): void;
  /** Calls that this host answers itself. The rest go to the bridge. */
  calls: Handlers<void>;
  connect: Connect;
  /** Must have stored it by the time it returns. */
  keep(unsent: Unsent): void;
  exit(code: number): void;
  /** The core trapped, and cannot be used again. */
  crash(error: unknown): void;
}

export class Driver {
  readonly #core: Machine;
  readonly #host: ViewHost;
  #link: Link | undefined;
  #inputs: Input[] = [];
  #unkept: Unsent | undefined;
  #newestPrompt: string | undefined;
  #keepTimer: ReturnType<typeof setTimeout> | undefined;
  #wakeTimer: ReturnType<typeof setTimeout> | undefined;
  #wakeAt: number | undefined;
  #stopped = false;

  constructor(core: Machine, host: ViewHost) {
    this.#core = core;
    this.#host = host;
  }

  /** Paints the first frame. The link is made when the core first needs it, which is after that. */
  start(): void {
    this.#step();
  }

  keys(bytes: Uint8Array): void {
    this.#step(() => this.#core.keys(Date.now(), bytes));
  }

  input(input: Input): void {
    this.#step(() => this.#core.input(Date.now(), input));
  }

  /** Stores what is unsent, and closes the link. */
  async stop(): Promise<void> {
    this.#stopped = true;
    clearTimeout(this.#wakeTimer);
    this.keepNow();
    await this.#link?.close();
  }

  #step(feed?: () => void): void {
    if (this.#stopped) return;
    try {
      feed?.();
      const [bytes, effects, wakeAt] = this.#core.frame(Date.now());
      for (const effect of effects) if (effect.type === 'keep') this.#keep(effect.data);
      if (bytes.length > 0) this.#host.write(bytes);
      this.#schedule(this.#inputs.length > 0 ? 0 : wakeAt);
      for (const effect of effects) this.#perform(effect);
    } catch (error) {
      this.#host.crash(error);
    }
  }

  #schedule(wakeAt: number | undefined): void {
    if (wakeAt === this.#wakeAt) return;
    clearTimeout(this.#wakeTimer);
    this.#wakeAt = wakeAt;
    if (wakeAt === undefined) return;
    const wake = () => {
      if (this.#wakeAt !== wakeAt) return;
      this.#wakeAt = undefined;
      this.#receive([]);
    };
    if (wakeAt <= Date.now()) this.#host.whenFree(wake);
    else this.#wakeTimer = setTimeout(wake, wakeAt - Date.now());
  }

  #receive(inputs: Input[]): void {
    this.#inputs = this.#inputs.concat(inputs);
    this.#step(() => {
      const end = performance.now() + SLICE_MS;
      let fed = 0;
      for (const input of this.#inputs) {
        this.#core.input(Date.now(), input);
        fed += 1;
        if (performance.now() > end) break;
      }
      this.#inputs = this.#inputs.slice(fed);
    });
  }

  #connect(): Link {
    return this.#host.connect({
      receive: (messages) => this.#receive(messages.map(fromBridge)),
      lost: (reason) => this.#receive([{ type: 'harnessLost', data: reason }]),
      dropped: () => this.#receive([{ type: 'linkLost' }]),
    });
  }

  #perform(effect: Effect): void {
    switch (effect.type) {
      case 'link': {
        const message = effect.data;
        this.keepNow();
        if (message.type === 'call' && handles(this.#host.calls, message.method)) {
          void answer(this.#host.calls, message, undefined).then((reply) => this.#receive([fromBridge(reply)]));
        } else if (message.type === 'resume') {
          const link = this.#link;
          this.#host.whenFree(() => this.#stopped || link?.send(message));
        } else {
          (this.#link ??= this.#connect()).send(message);
        }
        return;
      }
      case 'reconnect':
        this.#link = undefined;
        return;
      case 'exit':
        this.#host.exit(effect.data);
    }
  }

  /** A new prompt is stored before the screen shows it as submitted. */
  #keep(unsent: Unsent): void {
    const newest = unsent.prompts.at(-1)?.id;
    this.#unkept = unsent;
    if (newest !== undefined && newest !== this.#newestPrompt) this.keepNow();
    else this.#keepTimer ??= setTimeout(() => this.keepNow(), KEEP_DELAY_MS);
    this.#newestPrompt = newest;
  }

  /** Stores what is unsent without the usual delay. */
  keepNow(): void {
    const unsent = this.#unkept;
    clearTimeout(this.#keepTimer);
    this.#keepTimer = this.#unkept = undefined;
    if (unsent) this.#host.keep(unsent);
  }
}

const fromBridge = (message: FromBridge): Input => ({ type: 'link', data: message });
