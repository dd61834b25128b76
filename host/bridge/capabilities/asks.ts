// Holds Harness's approvals and questions until a view answers.
import { randomUUID } from 'node:crypto';
import type {} from '@deepseek-ai/dsh-user-approval';
import { UserQuestionError } from '@deepseek-ai/dsh-user-questions';
import type { AskSubject, Verdict } from '../../../pkg/protocol.d.ts';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';
import type { Hub } from '../hub.ts';
import { answersOf, approval, type Ask, questions } from './ask-shapes.ts';
import { shareAsks } from './asks-in-web-ui.ts';

interface Pending {
  hub: Hub;
  subject: AskSubject;
  settle(verdict: Verdict): void;
}

export function asks(bridge: Bridge): Capability {
  const pending = new Map<string, Pending>();

  async function ask(hub: Hub, subject: AskSubject, signal: AbortSignal | undefined): Promise<Verdict> {
    const { promise, resolve } = Promise.withResolvers<Verdict>();
    const [id, dismiss] = [randomUUID(), () => resolve({ type: 'dismiss' })];
    if (signal?.aborted) dismiss();
    signal?.addEventListener('abort', dismiss);
    pending.set(id, { hub, subject, settle: resolve });
    hub.refresh();
    const verdict = await promise;
    signal?.removeEventListener('abort', dismiss);
    pending.delete(id);
    hub.refresh();
    return verdict;
  }

  if (bridge.owner === 'dshline') answerFor(bridge, ask);

  return {
    calls: {
      'ask.answer'({ id, verdict }, { hub }) {
        if (pending.get(id)?.hub === hub) pending.get(id)?.settle(verdict);
      },
    },
    facts: (hub) => ({ asks: [...pending].filter(([, held]) => held.hub === hub).map(([id, { subject }]) => ({ id, subject })) }),
    attach(hub) {
      if (bridge.owner === 'web-ui') shareAsks(bridge, hub, ask);
    },
  };
}

function answerFor({ ctx, hubs }: Bridge, ask: Ask): void {
  ctx.on('approval/request', async (request, next) => {
    const hub = hubs.get(request.agent.id);
    if (!hub) return next();
    const { type } = await ask(hub, approval(hub, request), request.signal);
    return type === 'allow' ? 'allowed-once' : type === 'reject' ? 'rejected' : 'cancelled';
  });

  ctx.get('userQuestions')?.registerProvider({
    async ask({ agent, questions: items, signal }) {
      const hub = agent ? hubs.get(agent.id) : hubs.values().next().value;
      const verdict = hub && (await ask(hub, questions(items), signal));
      if (verdict?.type !== 'answers') throw new UserQuestionError('the user dismissed the question', 'ASK_CANCELLED');
      return answersOf(verdict.data);
    },
  });
}
