// Continues from an earlier point of the conversation, in a fork of it.
import type {} from '@deepseek-ai/dsh-permission-presets';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';
import { forkConversation } from '../conversation.ts';
import { Hub } from '../hub.ts';

export function rewind(bridge: Bridge): Capability {
  return {
    calls: {
      'session.fork': ({ before }, { hub, view }) => view.move(async () => {
        const { session } = hub.agent;
        const end = session.events.findLastIndex(({ type, seq }) => type === 'turn/end' && seq < before);
        const fork = await forkConversation(bridge, session, session.events.slice(0, end + 1));
        // Going back in the conversation must not bring back wider permissions, or another model.
        fork.selection.current = hub.conversation.selection.current;
        const presets = bridge.ctx.get('permissionPresets');
        const present = hub.projections.permissions;
        if (present && present.currentValue !== 'custom') presets?.set(fork.agent.session, present.currentValue);
        return Hub.open(bridge, fork);
      }),
    },
  };
}
