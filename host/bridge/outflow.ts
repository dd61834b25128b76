// What goes to one view: a batch for each turn of the event loop, and a long backlog as fast as the view asks for it.
import type { FromBridge } from '../../pkg/protocol.d.ts';
import { portionEnd } from './portions.ts';

/** A view that is silent for this long is not reading keys either. Its link then gets the rest, and has limits of its own. */
const PATIENCE_MS = 1000;

export class Outflow {
  readonly #deliver: (messages: FromBridge[]) => void;
  readonly #beforeBatch: () => void;
  #queue: FromBridge[] = [];
  #sent = 0;
  #waiting: NodeJS.Timeout | undefined;

  /** `beforeBatch` may add to the batch. */
  constructor(deliver: (messages: FromBridge[]) => void, beforeBatch: () => void) {
    this.#deliver = deliver;
    this.#beforeBatch = beforeBatch;
  }

  send(message: FromBridge): void {
    if (this.#queue.push(message) === 1) setImmediate(() => this.#sendPortion());
  }

  resume(): void {
    if (this.#waiting) this.#sendPortion();
  }

  #sendPortion(): void {
    this.#beforeBatch();
    this.#sendUpTo(this.#queue.length === 1 ? 1 : portionEnd(this.#queue, this.#sent));
  }

  #sendUpTo(end: number): void {
    const batch = this.#queue.slice(this.#sent, end);
    clearTimeout(this.#waiting);
    if (end < this.#queue.length) {
      batch.push({ type: 'paused' });
      this.#sent = end;
      this.#waiting = setTimeout(() => this.#sendUpTo(this.#queue.length), PATIENCE_MS).unref();
    } else {
      [this.#queue, this.#sent, this.#waiting] = [[], 0, undefined];
    }
    this.#deliver(batch);
  }
}
