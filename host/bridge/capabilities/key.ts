// API keys. Only whether one is set ever leaves Harness.
import type { Context } from '@deepseek-ai/cordis';
import { credentialRef } from '@deepseek-ai/dsh-credentials';
import { settingsNamespace } from '@deepseek-ai/dsh-settings';
import type { MissingKey } from '../../../pkg/protocol.d.ts';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';

export const field = (value: unknown, name: string): unknown => (typeof value === 'object' && value !== null ? Reflect.get(value, name) : undefined);

const routeOf = (ctx: Context, provider: string | undefined) => ctx.get('llm')?.listConfigurableProviders().find((route) => route.provider === provider);

/** The name of the credential that a route's settings point to, if they point to one. */
export function keyReference(ctx: Context, provider: string): string | undefined {
  const route = routeOf(ctx, provider);
  if (!route) return undefined;
  const reference = [...route.settingsPath, 'apiKeyEnv'].reduce(field, ctx.get('settings')?.get(settingsNamespace(route.settingsNs)));
  return typeof reference === 'string' ? reference : undefined;
}

export function key(bridge: Bridge): Capability {
  const { ctx } = bridge;
  /** By provider. Knowing it for every route lets the fact change in the same instant as the model does. */
  let missing = new Map<string, MissingKey>();
  let surveyed = Promise.resolve();

  async function lack(provider: string): Promise<[string, MissingKey][]> {
    const reference = keyReference(ctx, provider);
    if (!reference || (await ctx.get('credentials')?.describe(credentialRef(reference)))?.configured !== false) return [];
    return [[provider, { provider: routeOf(ctx, provider)?.displayName ?? provider, reference }]];
  }

  function survey(): Promise<void> {
    surveyed = surveyed
      .then(async () => {
        missing = new Map((await Promise.all(ctx.get('llm')?.listProviders().map(({ id }) => lack(id)) ?? [])).flat());
        bridge.refresh();
      })
      .catch((error: unknown) => ctx.logger.warn(error));
    return surveyed;
  }

  for (const event of ['credentials/updated', 'settings/updated', 'llm/adapters-updated'] as const) ctx.on(event, () => void survey());

  return {
    calls: {
      async 'key.store'({ reference, secret }) {
        await bridge.need('credentials').set(credentialRef(reference), secret);
        await survey();
      },
      async 'key.forget'({ reference }) {
        await bridge.need('credentials').unset(credentialRef(reference));
        await survey();
      },
    },
    facts: ({ conversation }) => ({ missingKey: missing.get(conversation.selection.current?.provider ?? '') ?? null }),
    attach: survey,
  };
}
