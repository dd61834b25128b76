// Inside `dsh web` the web UI owns every agent, and dshline borrows one through its API.
import { randomUUID } from 'node:crypto';
import type { ModelSelection, ModelSelectionRef } from '@deepseek-ai/dsh-agent';
import type {} from '@deepseek-ai/dsh-host-apiproxy';
import type { RpcId, RpcRequest, RpcResponse } from '@deepseek-ai/dsh-host-apiproxy/api';
import { SessionId } from '@deepseek-ai/dsh-session';
import { KnownFailure } from '../driver/answer.ts';
import type { Bridge } from './bridge.ts';
import type { Conversation } from './conversation.ts';

export const request = <Payload>(payload: Payload): RpcRequest<Payload> => ({ rpcId: randomUUID() as RpcId, payload });

async function valueOf<Value>(response: Promise<RpcResponse<Value>>): Promise<Value> {
  const { result } = await response;
  if (result.ok) return result.value;
  throw result.error.code === 'session-not-found' ? new KnownFailure('sessionMissing', result.error.details.sessionId) : new Error(result.error.message);
}

export async function createInWebUi(bridge: Bridge, cwd: string): Promise<Conversation> {
  const { sessionId } = await valueOf(bridge.need('apiProxy').sessions.create(request({ cwd })));
  return borrowConversation(bridge, sessionId);
}

export async function borrowConversation(bridge: Bridge, id: string): Promise<Conversation> {
  const { ctx, hubs } = bridge;
  const { sessions } = bridge.need('apiProxy');
  const sessionId = SessionId(id);
  const read = async () => (await valueOf(sessions.models(request({ sessionId })))).current as ModelSelection;

  // Asking for its models is also what wakes a stored conversation.
  let current: ModelSelection | undefined = await read();
  const agent = bridge.need('agents').get(sessionId);
  if (!agent) throw new KnownFailure('sessionMissing', id);

  const reread = async () => {
    current = await read();
    hubs.get(id)?.refresh();
  };
  const selection: ModelSelectionRef = {
    get current() {
      return current;
    },
    set current(next) {
      current = next;
      if (next) hubs.get(id)?.background(valueOf(sessions.selectModel(request({ sessionId, ...next }))).finally(reread));
    },
    // The web UI assembles each step from its own copy of the selection.
    get assembled() {
      return current;
    },
  };
  // The web UI's own picker announces nothing, but it stores each choice as the default.
  const unwatch = ctx.on('settings/updated', () => hubs.get(id)?.background(reread()));
  return { agent, selection, async stop() {}, release: async () => void unwatch() };
}
