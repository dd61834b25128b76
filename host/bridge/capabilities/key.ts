// The API key of the selected model's route. Only whether it is set ever leaves Harness.
import type { Context } from '@deepseek-ai/cordis';
import { credentialRef } from '@deepseek-ai/dsh-credentials';
import { settingsNamespace } from '@deepseek-ai/dsh-settings';
import type { MissingKey } from '../../../pkg/protocol.d.ts';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';
import type { Hub } from '../hub.ts';

const field = (value: unknown, name: string): unknown => (typeof value === 'object' && value !== null ? Reflect.get(value, name) : undefined);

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

  async function missing({ conversation }: Hub): Promise<MissingKey | null> {
    const route = routeOf(ctx, conversation.selection.current?.provider);
    const reference = route && keyReference(ctx, route.provider);
    if (!route || !reference) return null;
    const info = await ctx.get('credentials')?.describe(credentialRef(reference));
    return info?.configured === false ? { provider: route.displayName, reference } : null;
  }

  const publish = async (hub: Hub) => hub.publish({ missingKey: await missing(hub) });

  return {
    calls: {
      async 'key.store'({ reference, secret }, { hub }) {
        await bridge.need('credentials').set(credentialRef(reference), secret);
        await publish(hub);
      },
    },
    modelChanged: publish,
    attach(hub) {
      for (const event of ['credentials/updated', 'settings/updated', 'llm/adapters-updated'] as const) {
        hub.own(ctx.on(event, () => hub.background(publish(hub))));
      }
      return publish(hub);
    },
  };
}
