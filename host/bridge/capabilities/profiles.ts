// Harness profiles. There is no service for them: they are folders, and `dsh plugin` changes them.
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';

export function profiles(bridge: Bridge): Capability {
  const changing = new Set<string>();
  return {
    calls: {
      async 'profiles.list'() {
        const { baseUrl } = bridge.ctx.root;
        return (await import('./profiles/roster.ts')).readRoster(baseUrl ? basename(fileURLToPath(baseUrl)) : '');
      },

      async 'profiles.change'(change, { hub }) {
        if (changing.has(change.profile)) return { end: 'busy', output: '' };
        changing.add(change.profile);
        try {
          return await (await import('./profiles/change.ts')).changeProfile(change, hub.agent.session.header.cwd ?? process.cwd());
        } finally {
          changing.delete(change.profile);
        }
      },

      'profiles.check': async (_, { hub }) => (await import('./profiles/health.ts')).checkHealth(bridge.ctx, hub),
    },
  };
}
