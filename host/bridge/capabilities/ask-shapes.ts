// Harness's approvals and questions in the protocol's terms, and the answers in Harness's.
import type { AskUserQuestionAnswer, AskUserQuestionItem } from '@deepseek-ai/dsh-user-questions';
import type { Answer, AskSubject, Verdict } from '../../../pkg/protocol.d.ts';
import type { Hub } from '../hub.ts';

/** Shows the subject in every view of the conversation. An abort counts as a dismissal. */
export type Ask = (hub: Hub, subject: AskSubject, signal: AbortSignal | undefined) => Promise<Verdict>;

export function approval(hub: Hub, { toolName, callId, reason }: { toolName: string; callId?: string; reason?: string }): AskSubject {
  return { type: 'approval', data: { tool: toolName, reason, call: callId === undefined ? undefined : hub.reader.runningCall(callId) } };
}

export function questions(items: readonly AskUserQuestionItem[]): AskSubject {
  const data = items.map(({ id, question: text, header, detail, options = [], multiSelect = false, intent }) => (
    { id, text, header, detail, options, multiple: multiSelect, plan: intent?.kind === 'plan-review' }
  ));
  return { type: 'questions', data };
}

export function answersOf(answers: Answer[]): AskUserQuestionAnswer {
  return { answers: answers.map(({ id, selected, custom }) => ({ id, selected, ...(custom && { custom }) })) };
}
