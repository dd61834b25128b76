// One open conversation and its views. A view that joins late gets the log, then live events, with no gap or repeat.
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { SessionEvent } from '@deepseek-ai/dsh-session';
import type { ProjectionSnapshot } from '@deepseek-ai/dsh-session-projection';
import type { FromBridge, JsonValue } from '../../pkg/protocol.d.ts';
import { failureOf } from '../driver/answer.ts';
import type { Bridge } from './bridge.ts';
import type { Capability, FactValues } from './capability.ts';
import type { Conversation } from './conversation.ts';
import { LogReader } from './log-reader.ts';
import { withDeltas } from './portions.ts';
import type { View } from './view.ts';

export class Hub {
  readonly conversation: Conversation;
  readonly agent: Agent;
  readonly reader: LogReader;
  readonly #bridge: Bridge;
  readonly #views = new Set<View>();
  readonly #facts = new Map<string, { value: JsonValue; json: string }>();
  readonly #listeners: ((event: SessionEvent) => void)[] = [];
  readonly #greeters: ((view: View, after: number | undefined) => void)[] = [];
  readonly #disposers: (() => unknown)[] = [];
  #projections: ProjectionSnapshot['values'] | undefined;
  #stale = true;

  private constructor(bridge: Bridge, conversation: Conversation) {
    this.#bridge = bridge;
    this.conversation = conversation;
    this.agent = conversation.agent;
    this.reader = new LogReader(bridge.ctx, this.agent);
    // An agent of the web UI may be in mid-turn, with calls whose approvals and results are yet to come.
    const { events } = this.agent.session;
    this.reader.replay(events.slice(events.findLastIndex(({ type }) => type === 'turn/end') + 1));
  }

  static async open(bridge: Bridge, conversation: Conversation): Promise<Hub> {
    const hub = new Hub(bridge, conversation);
    bridge.hubs.set(hub.agent.id, hub);
    try {
      await Promise.all(bridge.capabilities.map(async (capability) => capability.attach?.(hub)));
    } catch (error) {
      await hub.#close();
      throw error;
    }
    return hub;
  }

  /** Harness's readings of the log. A missing key means that its plugin is not mounted. */
  get projections(): ProjectionSnapshot['values'] {
    return (this.#projections ??= this.#bridge.ctx.get('sessionProjections')?.snapshot(this.agent.session).values ?? {});
  }

  /** Takes what `ctx.on` returns, and ends that subscription with the conversation. */
  own(dispose: (() => unknown) | undefined): void {
    if (dispose) this.#disposers.push(dispose);
  }

  /** The listener runs inside Harness's append, so it must not append anything itself. */
  onEvent(listener: (event: SessionEvent) => void): void {
    this.#listeners.push(listener);
  }

  /** The listener may tell a joining view more, after the log and before it has caught up. */
  onJoin(listener: (view: View, after: number | undefined) => void): void {
    this.#greeters.push(listener);
  }

  /** The named facts, the conversation, and its log after the entry `after`. */
  opening(facts: string[], after?: number): FromBridge[] {
    const { id, header, events } = this.agent.session;
    const persistent = this.#bridge.ctx.get('sessionPersistence') !== undefined;
    const entries = new LogReader(this.#bridge.ctx, this.agent).replay(events, after);
    return [
      ...facts.map((name): FromBridge => ({ type: 'fact', data: { name, value: this.#facts.get(name)?.value ?? null } })),
      { type: 'opened', data: { id, cwd: header.cwd ?? process.cwd(), persistent } },
      // A view that comes back may have shown the start of a reply already.
      ...(after === undefined ? entries.flatMap(withDeltas) : entries).map((data): FromBridge => ({ type: 'entry', data })),
    ];
  }

  join(view: View, after?: number): void {
    this.publishStaleFacts();
    for (const message of this.opening([...this.#facts.keys()], after)) view.send(message);
    for (const greet of this.#greeters) greet(view, after);
    view.send({ type: 'caughtUp' });
    this.#views.add(view);
  }

  /** The last view to leave closes the conversation. */
  async leave(view: View): Promise<void> {
    if (this.#views.size === 1) await this.conversation.stop();
    this.#views.delete(view);
    if (this.#views.size > 0) return;
    const lastSteps = this.#askEach((capability) => capability.detach?.(this));
    await this.#close();
    for (const step of lastSteps) await step?.();
  }

  log(event: SessionEvent): void {
    const data = this.reader.read(event);
    if (data) this.broadcast({ type: 'entry', data });
    for (const listener of this.#listeners) listener(event);
    if (event.type !== 'assistant/chunk') this.refresh();
  }

  broadcast(message: FromBridge): void {
    for (const view of this.#views) view.send(message);
  }

  /** For work that no call waits for: Harness ends at any unhandled rejection. */
  background(work: Promise<unknown>): void {
    work.catch((error: unknown) => this.broadcast({ type: 'problem', data: failureOf(error) }));
  }

  publish(facts: FactValues): void {
    for (const [name, fact] of Object.entries(facts)) {
      const json = JSON.stringify(fact ?? null);
      if (this.#facts.get(name)?.json === json) continue;
      const value = JSON.parse(json) as JsonValue;
      this.#facts.set(name, { value, json });
      this.broadcast({ type: 'fact', data: { name, value } });
    }
  }

  /** Has the capabilities' facts read again, soon. */
  refresh(): void {
    this.#projections = undefined;
    if (!this.#stale) setImmediate(() => this.publishStaleFacts());
    this.#stale = true;
  }

  publishStaleFacts(): void {
    if (!this.#stale || this.#bridge.hubs.get(this.agent.id) !== this) return;
    this.#stale = false;
    this.#askEach((capability) => this.publish(capability.facts?.(this) ?? {}));
  }

  /** One that fails does not stop the others. */
  #askEach<Answer>(ask: (capability: Capability) => Answer): (Answer | undefined)[] {
    return this.#bridge.capabilities.map((capability) => {
      try {
        return ask(capability);
      } catch (error) {
        this.#bridge.ctx.logger.warn(error);
        return undefined;
      }
    });
  }

  async #close(): Promise<void> {
    this.#bridge.hubs.delete(this.agent.id);
    for (const dispose of this.#disposers.splice(0)) dispose();
    await this.conversation.release();
  }
}
