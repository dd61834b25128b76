// Whether the agent runs, what waits for it, and what runs beside it.
import type {} from '@deepseek-ai/dsh-compaction';
import type { UserMessage } from '@deepseek-ai/dsh-llm';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';
import type { Hub } from '../hub.ts';
import { goalOf } from './modes.ts';
import { liveJobs } from './work/describe.ts';
import { ledgerOf } from './work/ledger.ts';

/** Plugins put notices in the inbox too. */
const fromUser = (messages: readonly UserMessage[]) => messages.filter(({ source }) => source.kind === 'user').length;

export function activity({ ctx, hubs }: Bridge): Capability {
  const ledger = ledgerOf(ctx);
  const compacting = new WeakSet<Hub>();
  ctx.on('agent/status', ({ agent }) => hubs.get(agent.id)?.refresh());
  return {
    facts(hub) {
      const { agent } = hub;
      return {
        activity: {
          // The agent is idle for a moment between two rounds of a goal.
          running: agent.status === 'running' || goalOf(ctx, hub)?.state === 'armed',
          queued: fromUser(agent.inbox.nextTurn),
          steering: fromUser(agent.inbox.nextStep),
          background: liveJobs(ctx, agent).length + ledger.runsOf(agent).length,
          compacting: compacting.has(hub),
        },
      };
    },
    attach(hub) {
      hub.onEvent(({ type }) => {
        if (type === 'compaction/start') compacting.add(hub);
        if (type === 'compaction/end') compacting.delete(hub);
      });
    },
  };
}
