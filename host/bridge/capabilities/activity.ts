// Whether the agent runs, what waits for it, and what runs beside it.
import type { UserMessage } from '@deepseek-ai/dsh-llm';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';
import { liveJobs } from './work/describe.ts';
import { ledgerOf } from './work/ledger.ts';

/** Plugins put notices in the inbox too. */
const fromUser = (messages: readonly UserMessage[]) => messages.filter(({ source }) => source.kind === 'user').length;

export function activity({ ctx, hubs }: Bridge): Capability {
  const ledger = ledgerOf(ctx);
  ctx.on('agent/status', ({ agent }) => hubs.get(agent.id)?.refresh());
  return {
    facts: ({ agent }) => ({
      activity: {
        running: agent.status === 'running',
        queued: fromUser(agent.inbox.nextTurn),
        steering: fromUser(agent.inbox.nextStep),
        background: liveJobs(ctx, agent).length + ledger.runsOf(agent).length,
      },
    }),
  };
}
