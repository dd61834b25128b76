// A process's one bridge: its views, its open conversations, and the capabilities that answer for Harness.
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/cordis-plugin-loader';
import type {} from '@deepseek-ai/dsh-cmdline';
import type { Failure, FromBridge, Settings } from '../../pkg/protocol.d.ts';
import { failureOf, KnownFailure } from '../driver/answer.ts';
import type { Handlers } from '../driver/link.ts';
import { CAPABILITIES } from './capabilities/index.ts';
import type { Caller, Capability } from './capability.ts';
import type { Hub } from './hub.ts';
import { mountConfiguredAdapter } from './late-rows.ts';
import { type Trust, View } from './view.ts';

/** Harness's own way out can hang on its file watchers, or on a plugin's open handle. */
const EXIT_PATIENCE_MS = 1000;

/** The `dshline` row's configuration, as the user wrote it. */
export type Config = Record<string, unknown>;

/** Who owns the agents, their approvals and their questions. */
export type Owner = 'dshline' | 'web-ui';

export class Bridge {
  readonly ctx: Context;
  readonly config: Config;
  readonly owner: Owner;
  readonly hubs = new Map<string, Hub>();
  readonly capabilities: Capability[] = [];
  readonly calls: Handlers<Caller> = {};
  /** What went wrong at start. Each view is told once. */
  readonly problems: Failure[] = [];
  /** The `settings` fact, for a page's first frame. */
  settings: Settings = {};
  /** Every row of the profile has loaded. */
  readonly started: Promise<void>;
  readonly #views = new Set<View>();

  constructor(ctx: Context, config: Config, owner: Owner = 'dshline') {
    this.ctx = ctx;
    this.config = config;
    this.owner = owner;
    this.started = this.#start();
  }

  async #start(): Promise<void> {
    // A row that fails ends the boot with Harness's own report, which a second rejection would only bury.
    await this.ctx.get('loader')?.await().catch(() => new Promise(() => {}));
    await mountConfiguredAdapter(this.ctx).catch((error: unknown) => this.problems.push(failureOf(error)));
    for (const create of CAPABILITIES) {
      try {
        this.capabilities.push(create(this));
      } catch (error) {
        this.problems.push(failureOf(error));
      }
    }
    Object.assign(this.calls, ...this.capabilities.map(({ calls }) => calls));
    this.ctx.on('session/event', (session, event) => this.hubs.get(session.id)?.log(event));
  }

  /** A service that the caller cannot do without. */
  need<Name extends string & keyof Context>(name: Name): NonNullable<Context[Name]> {
    const service = this.ctx.get(name);
    if (service === undefined || service === null) throw new KnownFailure('unavailable', name);
    return service;
  }

  addView(deliver: (messages: FromBridge[]) => void, trust: Trust = 'full'): View {
    const view = new View(this, trust, deliver, () => this.#views.delete(view));
    this.#views.add(view);
    return view;
  }

  /** Has every conversation's facts read again. */
  refresh(): void {
    for (const hub of this.hubs.values()) hub.refresh();
  }

  /** Stops and stores every conversation, then ends Harness. */
  async exit(code: number): Promise<void> {
    await this.started;
    await Promise.all([...this.#views].map((view) => view.close()));
    setTimeout(() => process.exit(code), EXIT_PATIENCE_MS).unref();
    this.ctx.get('appExit')?.(code);
  }
}
