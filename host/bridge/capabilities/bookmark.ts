// Leaves a bookmark when a conversation closes. A failure here costs only a slower start.
import { dshHomePath } from '@deepseek-ai/dsh-home-paths';
import { removeBookmark, writeBookmark } from '../../bookmark/files.ts';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';
import { portionsOf } from '../portions.ts';
import { lastActivity, logPathOf } from '../stored.ts';

export function bookmark({ ctx, owner }: Bridge): Capability {
  return {
    // So that another dshline shows nothing of a conversation that it will be refused.
    async attach(hub) {
      const log = logPathOf(ctx, hub.agent.session);
      if (log) await removeBookmark(log).catch(() => {});
    },
    detach(hub) {
      // After its launcher was killed, Harness has only the time to store the log.
      if (process.connected === false) return undefined;
      const { session } = hub.agent;
      const [log, active, { cwd }] = [logPathOf(ctx, session), lastActivity(session.events), session.header];
      const [chosen, logged] = [hub.conversation.selection.current, session.requestHeader()?.config];
      // The banner names the model, and one that was chosen but never used does not come back.
      const keepsModel = chosen?.provider === logged?.provider && chosen?.model === logged?.model;
      if (owner === 'web-ui' || !log || !cwd || active === undefined || !keepsModel) return undefined;
      const portions = portionsOf(hub.opening(['model']));
      return () => writeBookmark(dshHomePath(), { cwd, log, active, portions }).catch(() => {});
    },
  };
}
