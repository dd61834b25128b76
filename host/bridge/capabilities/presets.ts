// Agent presets: the roster, the default, and which one a conversation runs.
import { resolveSessionPreset } from '@deepseek-ai/dsh-agent-presets';
import { settingsNamespace } from '@deepseek-ai/dsh-settings';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';
import { STANDARD, tryLoading } from './presets/mount.ts';

// It brings a YAML library, which start-up has no use for.
const composition = () => import('./presets/composition.ts');

export function presets(bridge: Bridge): Capability {
  const { ctx } = bridge;
  return {
    calls: {
      async 'presets.list'(_, { hub }) {
        const roster = bridge.need('agentPresets');
        return {
          presets: (await roster.list()).map(({ id, name, description, trust, broken, path }) => (
            { id, name, description, builtIn: trust === 'system', broken, file: path }
          )),
          running: roster.composedPreset(hub.agent.ctx),
          default: roster.defaultId,
          authorable: roster.authorable,
        };
      },

      'presets.read': async ({ id }) => (await composition()).rowsOf(ctx, await bridge.need('agentPresets').read(id)),

      'presets.toggle': async (request) => (await composition()).toggle(ctx, bridge.need('agentPresets'), request),

      async 'presets.select'({ id }, { hub: { agent } }) {
        const roster = bridge.need('agentPresets');
        const hasBegun = () => agent.status !== 'idle' || agent.session.events.some(({ type }) => type === 'turn/start');
        if (hasBegun()) return 'locked';
        // Loading is the slow part, and another view may start a turn meanwhile.
        await roster.standingKeyFor(id);
        if (hasBegun()) return 'locked';
        await roster.recompose(agent.ctx, id);
        agent.session.append('agent-preset/selected', { agentPreset: id });
        // The agent sees other skills now, though no catalogue has changed.
        ctx.emit('skills/change');
        return 'applied';
      },

      async 'presets.setDefault'({ id }) {
        // With a default that does not load, no conversation could start.
        await tryLoading(bridge.need('agentPresets'), id);
        await bridge.need('settings').mutate(settingsNamespace('agent-presets'), [{ op: 'set', path: ['default'], value: id }]);
      },
    },

    attach(hub) {
      const running = ctx.get('agentPresets')?.composedPreset(hub.agent.ctx);
      const standsIn = running !== STANDARD && resolveSessionPreset(hub.agent.session) === undefined;
      hub.publish({ standInPreset: standsIn ? running : null });
    },
  };
}
