// The web UI's API holds approvals and questions there. dshline is one more of its clients, and the first answer wins.
import type { MuxFrame, RpcId, RpcResult } from '@deepseek-ai/dsh-host-apiproxy/api';
import type { AskSubject, Verdict } from '../../../pkg/protocol.d.ts';
import type { Bridge } from '../bridge.ts';
import type { Hub } from '../hub.ts';
import { request } from '../web-ui-conversation.ts';
import { answersOf, approval, type Ask, questions } from './ask-shapes.ts';

const DISMISSED: RpcResult<never> = { ok: false, error: { code: 'cancelled', message: 'dismissed', details: {} } };

export function shareAsks(bridge: Bridge, hub: Hub, ask: Ask): void {
  const api = bridge.need('apiProxy');
  const sessionId = hub.agent.id;
  const closed = new AbortController();
  const shown = new Map<string, AbortController>();
  hub.own(() => closed.abort());

  async function relay(key: string, rpcId: RpcId, subject: AskSubject, resultOf: (verdict: Verdict) => RpcResult<unknown>): Promise<void> {
    const resolved = new AbortController();
    const signal = AbortSignal.any([closed.signal, resolved.signal]);
    shown.set(key, resolved);
    const verdict = await ask(hub, subject, signal);
    shown.delete(key);
    if (signal.aborted) return;
    const receipt = await api.respond({ type: 'client-response', rpcId, result: resultOf(verdict) });
    // Harness still waits for an answer that it can use.
    if (!receipt.accepted && receipt.reason === 'bad-response') await relay(key, rpcId, subject, resultOf);
  }

  function hear(rpcId: RpcId, frame: MuxFrame): void {
    if (!('sessionId' in frame) || frame.sessionId !== sessionId) return;
    switch (frame.type) {
      case 'approval/requested':
        return hub.background(relay(frame.approvalId, rpcId, approval(hub, frame), ({ type }) => (
          { ok: true, value: { sessionId, approvalId: frame.approvalId, outcome: type === 'allow' ? 'allowed-once' : 'rejected' } }
        )));
      case 'question/requested':
        return hub.background(relay(rpcId, rpcId, questions(frame.questions), (verdict) => (
          verdict.type === 'answers' ? { ok: true, value: { sessionId, answer: answersOf(verdict.data) } } : DISMISSED
        )));
      case 'approval/resolved':
        return shown.get(frame.approvalId)?.abort();
      case 'question/resolved':
        return shown.get(frame.questionRpcId)?.abort();
    }
  }

  async function listen(): Promise<void> {
    for await (const { rpcId, payload } of api.events.mux(request({}), closed.signal)) hear(rpcId, payload);
  }

  hub.background(listen());
}
