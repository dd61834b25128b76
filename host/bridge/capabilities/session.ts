// Moves a view between conversations.
import type { OpenSession } from '../../../pkg/protocol.d.ts';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';
import { createConversation, resumeConversation } from '../conversation.ts';
import { Hub } from '../hub.ts';
import { latestIn } from '../stored.ts';

export function session(bridge: Bridge): Capability {
  /** Two views that ask for one conversation at once must share it, not race for its lock. */
  const opening = new Map<string, Promise<Hub>>();

  function reopen(id: string): Promise<Hub> {
    const hub = resumeConversation(bridge, id).then((conversation) => Hub.open(bridge, conversation)).finally(() => opening.delete(id));
    opening.set(id, hub);
    return hub;
  }

  async function open({ target, cwd }: OpenSession): Promise<Hub> {
    const id = target.type === 'resume' ? target.data : target.type === 'new' ? undefined : await latestIn(bridge.ctx, cwd);
    if (id === undefined) return Hub.open(bridge, await createConversation(bridge, cwd));
    return opening.get(id) ?? bridge.hubs.get(id) ?? reopen(id);
  }

  return {
    calls: {
      'session.open': (params, { view }) => view.move(() => open(params), params),
      'session.close': (_, { view }) => view.move(async () => undefined),
    },
  };
}
