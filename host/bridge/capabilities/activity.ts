// Whether the agent runs, what waits for it, and what runs beside it.
import type { UserMessage } from '@deepseek-ai/dsh-llm';
import type {} from '@deepseek-ai/dsh-jobs';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';

/** Plugins put notices in the inbox too. */
const fromUser = (messages: readonly UserMessage[]) => messages.filter(({ source }) => source.kind === 'user').length;

export function activity(bridge: Bridge): Capability {
  const { ctx } = bridge;
  for (const event of ['agent/status', 'agent/created', 'agent/disposed'] as const) ctx.on(event, () => bridge.refresh());
  ctx.get('jobs')?.onJobsChanged(() => bridge.refresh());
  return {
    facts({ agent }) {
      const jobs = ctx.get('jobs')?.list(agent).filter(({ status }) => status === 'running' || status === 'stopping') ?? [];
      const children = bridge.need('agents').list().filter(({ session: { header } }) => header.origin === 'subagent' && header.parentSession === agent.id);
      return {
        activity: {
          running: agent.status === 'running',
          queued: fromUser(agent.inbox.nextTurn),
          steering: fromUser(agent.inbox.nextStep),
          background: jobs.length + children.length,
        },
      };
    },
  };
}
