// The skills that the agent can see.
import type {} from '@deepseek-ai/dsh-skill';
import type { Skill } from '../../../pkg/protocol.d.ts';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';
import type { Hub } from '../hub.ts';

export function skills({ ctx }: Bridge): Capability {
  const lastComplete = new WeakMap<Hub, Skill[]>();
  const newest = new WeakMap<Hub, unknown>();

  async function discover(hub: Hub): Promise<void> {
    const asked = ctx.get('skills')?.snapshot({ cwd: hub.agent.session.header.cwd, scope: hub.agent });
    if (!asked) return hub.publish({ skills: null });
    newest.set(hub, asked);
    const { complete, skills: summaries } = await asked.catch(() => ({ skills: [], complete: false }));
    if (newest.get(hub) !== asked) return;
    const found = summaries.map(({ name, description, whenToUse, source, invocation }) => (
      { name, description, whenToUse, source, forUser: invocation.userInvocable, forModel: invocation.modelInvocable }
    ));
    if (complete) lastComplete.set(hub, found);
    // A provider that fails has not taken its skills away.
    hub.publish({ skills: { complete, skills: lastComplete.get(hub) ?? found } });
  }

  return {
    calls: { 'skills.discover': (_, { hub }) => discover(hub) },

    // Discovery reads folders, and the conversation does not wait for it.
    attach(hub) {
      hub.background(discover(hub));
      hub.own(ctx.on('skills/change', () => hub.background(discover(hub))));
    },
  };
}
