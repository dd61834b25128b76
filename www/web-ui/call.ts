// One call to the bridge, for a part of the web UI that has no core of its own.
import { WEB_UI_BASE } from '../../host/web/wire.ts';
import type { Calls, JsonValue } from '../../pkg/protocol.d.ts';
import { SocketLink } from '../socket-link.ts';
import { words } from './words.ts';

export function call<Method extends keyof Calls>(method: Method, params: Calls[Method]['params']): Promise<Calls[Method]['reply']> {
  const { promise, resolve, reject } = Promise.withResolvers<Calls[Method]['reply']>();
  const fail = (reason: string) => reject(new Error(reason));
  const link = new SocketLink(WEB_UI_BASE, {
    receive(messages) {
      for (const message of messages) {
        if (message.type === 'reply') resolve(message.data.value as Calls[Method]['reply']);
        if (message.type === 'failure') fail(message.data.failure.detail);
      }
    },
    lost: fail,
    ended: fail,
    dropped: () => fail(words.dropped),
  });
  link.send({ type: 'call', id: 0, method, params: params as JsonValue });
  return promise.finally(() => link.close());
}
