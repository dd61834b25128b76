// The bridge's end of one link: runs its calls, and knows which conversation it shows.
import type { FromBridge, OpenSession, ToBridge } from '../../pkg/protocol.d.ts';
import { answer, type Call, failureOf, KnownFailure } from '../driver/answer.ts';
import { removeAbandonedLocks } from './abandoned-locks.ts';
import type { Bridge } from './bridge.ts';
import type { Hub } from './hub.ts';
import { mountRows, rowsForCall } from './late-rows.ts';
import { Outflow } from './outflow.ts';
import { WEB_API_CALLS } from './web-api-calls.ts';

/** A `full` view is known to be the user's. Any local program can be a `web-api` one, the agent's commands included. */
export type Trust = 'full' | 'web-api';

export class View {
  readonly trust: Trust;
  readonly #bridge: Bridge;
  readonly #outflow: Outflow;
  readonly #forget: () => void;
  readonly #running = new Map<number, AbortController>();
  #hub: Hub | undefined;
  /** Settles when the view is no longer on its way to another conversation. */
  #settled: Promise<unknown>;

  constructor(bridge: Bridge, trust: Trust, deliver: (messages: FromBridge[]) => void, forget: () => void) {
    this.trust = trust;
    this.#bridge = bridge;
    // Facts that a batch changed belong in the same frame.
    this.#outflow = new Outflow(deliver, () => this.#hub?.publishStaleFacts());
    this.#forget = forget;
    this.#settled = bridge.started.then(() => bridge.problems.forEach((data) => this.send({ type: 'problem', data })));
  }

  get hub(): Hub | undefined {
    return this.#hub;
  }

  receive(message: ToBridge): void {
    if (message.type === 'cancel') this.#running.get(message.id)?.abort();
    else if (message.type === 'resume') this.#outflow.resume();
    else if (this.trust === 'full' || WEB_API_CALLS.has(message.method)) void this.#run(message);
    else this.send({ type: 'failure', data: { id: message.id, failure: { kind: 'unpaired', detail: message.method } } });
  }

  send(message: FromBridge): void {
    this.#outflow.send(message);
  }

  /** Shows another conversation, or none. Calls made meanwhile wait, and then reach the new one. */
  move(open: () => Promise<Hub | undefined>, { after, shown }: Pick<OpenSession, 'after' | 'shown'> = {}): Promise<void> {
    const moved = this.#settled.then(async () => {
      const [previous, next] = [this.#hub, await open()];
      this.#hub = next;
      const left = previous === next ? undefined : previous?.leave(this);
      next?.join(this, shown && shown !== next.agent.id ? undefined : (after ?? undefined));
      await left;
    });
    this.#settled = moved.catch(() => {});
    return moved;
  }

  abortCalls(): void {
    for (const call of this.#running.values()) call.abort();
  }

  async close(): Promise<void> {
    this.abortCalls();
    // Nobody is left to hear of a failure.
    await this.move(async () => undefined).catch(() => {});
    this.#forget();
  }

  /** Without the rows the call still runs, and says what it lacks. */
  async #mount(rows: string[]): Promise<void> {
    await this.#bridge.started;
    await mountRows(this.#bridge.ctx, rows).catch((error: unknown) => this.send({ type: 'problem', data: failureOf(error) }));
  }

  async #run(call: Call): Promise<void> {
    const abort = new AbortController();
    this.#running.set(call.id, abort);
    const rows = rowsForCall(call.method);
    if (rows) await this.#mount(rows);
    for (let settled; settled !== this.#settled; ) await (settled = this.#settled);
    const hub = this.#hub;
    const caller = {
      view: this,
      signal: abort.signal,
      get hub() {
        if (!hub) throw new KnownFailure('unavailable', 'session');
        return hub;
      },
    };
    // Many calls end in a save, some of them deep inside Harness.
    removeAbandonedLocks();
    const reply = await answer(this.#bridge.calls, call, caller);
    this.#running.delete(call.id);
    // So that the caller sees what its call changed by the time it is answered.
    this.#hub?.refresh();
    this.#hub?.publishStaleFacts();
    this.send(reply);
  }
}
