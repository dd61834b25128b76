// Provider routes and their profiles in the settings.
import { settingsNamespace, type SettingsPathOp } from '@deepseek-ai/dsh-settings';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';
import { discoverModels } from './connect-discovery.ts';
import { Routes } from './connect-routes.ts';
import { listSignIns, signInCalls } from './connect-sign-ins.ts';

const CHANGES = ['credentials/updated', 'settings/document-updated', 'llm/adapters-updated', 'authorization/settled'] as const;

export function connect(bridge: Bridge): Capability {
  let revision = 0;
  for (const event of CHANGES) {
    bridge.ctx.on(event, () => {
      revision++;
      bridge.refresh();
    });
  }

  return {
    calls: {
      async 'connect.list'() {
        const routes = new Routes(bridge);
        return { routes: await routes.list(), signIns: await listSignIns(bridge.ctx), extensible: routes.extensible };
      },
      'connect.read': ({ id }) => new Routes(bridge).custom(id),
      'connect.change'({ place, changes, revision: expected }) {
        const operations = changes.map(({ path: within, value = null }): SettingsPathOp => {
          const path = [...place.path, ...within];
          return value === null ? { op: 'unset', path } : { op: 'set', path, value };
        });
        return bridge.need('settings').mutate(settingsNamespace(place.namespace), operations, expected ?? undefined);
      },
      'connect.discover': (request, { signal }) => discoverModels(bridge, request, signal),
      ...signInCalls(bridge),
    },
    facts: () => ({ connections: revision }),
  };
}
