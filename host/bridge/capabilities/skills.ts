// The skills that the agent can see.
import type {} from '@deepseek-ai/dsh-skill';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';
import type { Hub } from '../hub.ts';

export function skills({ ctx }: Bridge): Capability {
  async function publish(hub: Hub): Promise<void> {
    const snapshot = await ctx.get('skills')?.snapshot({ cwd: hub.agent.session.header.cwd, scope: hub.agent }).catch(() => ({ skills: [], complete: false }));
    hub.publish({
      skills: snapshot && {
        complete: snapshot.complete,
        skills: snapshot.skills.map(({ name, description, whenToUse, source, invocation }) => (
          { name, description, whenToUse, source, forUser: invocation.userInvocable, forModel: invocation.modelInvocable }
        )),
      },
    });
  }

  return {
    // Discovery reads folders, and the conversation does not wait for it.
    attach(hub) {
      hub.background(publish(hub));
      hub.own(ctx.on('skills/change', () => hub.background(publish(hub))));
    },
  };
}
