// Continues from an earlier point of the conversation, in a fork of it.
import type {} from '@deepseek-ai/dsh-permission-presets';
import type {} from '@deepseek-ai/dsh-sandbox-policy';
import type { SessionEventMap } from '@deepseek-ai/dsh-session';
import type {} from '@deepseek-ai/dsh-user-approval';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';
import { forkConversation } from '../conversation.ts';
import { Hub } from '../hub.ts';

/** The sandbox and the policy may be a mix that no preset names. */
const PERMISSION_EVENTS = ['permission/preset', 'sandbox/mode', 'approval/policy'] as const;

export function rewind(bridge: Bridge): Capability {
  return {
    calls: {
      'session.fork': ({ before }, { hub, view }) => view.move(async () => {
        const { session } = hub.agent;
        const end = session.events.findLastIndex(({ type, seq }) => type === 'turn/end' && seq < before);
        const fork = await forkConversation(bridge, session, session.events.slice(0, end + 1));
        // Going back in the conversation must not bring back wider permissions, or another model.
        fork.selection.current = hub.conversation.selection.current;
        for (const kind of PERMISSION_EVENTS) {
          const latest = session.events.findLast(({ type }) => type === kind);
          if (latest) fork.agent.session.append(kind, latest.data as SessionEventMap[typeof kind]);
        }
        return Hub.open(bridge, fork);
      }),
    },
  };
}
