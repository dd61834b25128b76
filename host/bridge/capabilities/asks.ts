// Holds Harness's approvals and questions until a view answers.
import { randomUUID } from 'node:crypto';
import type {} from '@deepseek-ai/dsh-user-approval';
import { type AskUserQuestionItem, UserQuestionError } from '@deepseek-ai/dsh-user-questions';
import type { AskSubject, Question, Verdict } from '../../../pkg/protocol.d.ts';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';
import type { Hub } from '../hub.ts';

interface Pending {
  hub: Hub;
  subject: AskSubject;
  settle(verdict: Verdict): void;
}

export function asks(bridge: Bridge): Capability {
  const { ctx, hubs } = bridge;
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

  ctx.on('approval/request', async ({ agent, toolName, callId, reason, signal }, next) => {
    const hub = hubs.get(agent.id);
    if (!hub) return next();
    const call = callId && hub.reader.runningCall(callId);
    const { type } = await ask(hub, { type: 'approval', data: { tool: toolName, reason, call } }, signal);
    return type === 'allow' ? 'allowed-once' : type === 'reject' ? 'rejected' : 'cancelled';
  });

  ctx.get('userQuestions')?.registerProvider({
    async ask({ agent, questions, signal }) {
      const hub = agent ? hubs.get(agent.id) : hubs.values().next().value;
      const verdict = hub && (await ask(hub, { type: 'questions', data: questions.map(question) }, signal));
      if (verdict?.type !== 'answers') throw new UserQuestionError('the user dismissed the question', 'ASK_CANCELLED');
      return { answers: verdict.data.map(({ id, selected, custom }) => ({ id, selected, ...(custom && { custom }) })) };
    },
  });

  return {
    calls: {
      'ask.answer'({ id, verdict }, { hub }) {
        if (pending.get(id)?.hub === hub) pending.get(id)?.settle(verdict);
      },
    },
    facts: (hub) => ({ asks: [...pending].filter(([, held]) => held.hub === hub).map(([id, { subject }]) => ({ id, subject })) }),
  };
}

function question({ id, question: text, header, detail, options = [], multiSelect = false, intent }: AskUserQuestionItem): Question {
  return { id, text, header, detail, options, multiple: multiSelect, plan: intent?.kind === 'plan-review' };
}
