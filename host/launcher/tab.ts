// `--web`: keeps Harness running for browser tabs, and hands out their links.
import { createInterface } from 'node:readline';
import type { Calls, FromBridge, InviteTab, JsonValue } from '../../pkg/protocol.d.ts';
import type { Connect } from '../driver/link.ts';
import { onEndingSignal } from './signals.ts';
import { words } from './words.ts';

/** Resolves with the exit code, after a signal or once the user has quit in the last tab. */
export async function serveTabs(invitation: InviteTab, connect: Connect): Promise<number> {
  const ended = Promise.withResolvers<number>();
  const fail = (message: string) => {
    console.error(words.prefixed(message));
    ended.resolve(1);
  };
  const continuations: ((value: JsonValue) => void)[] = [];
  const hear = ({ type, data }: FromBridge & { data?: unknown }) => {
    if (type === 'reply') continuations[data.id]?.(data.value);
    if (type === 'failure') fail(words.notServed(data.failure.detail));
  };
  const link = connect({ receive: (messages) => messages.forEach(hear), lost: fail, dropped() {} });
  const call = <Method extends keyof Calls>(method: Method, params: Calls[Method]['params']) =>
    new Promise<JsonValue>((resolve) => link.send({ type: 'call', id: continuations.push(resolve) - 1, method, params: params as JsonValue }));
  const invite = async (params: InviteTab) => console.log(words.tabLink(String(await call('web.invite', params))));
  const lines = process.stdin.isTTY ? createInterface({ input: process.stdin, terminal: false }) : undefined;

  async function serve(): Promise<void> {
    await invite(invitation);
    if (lines) console.log(words.tabHelp);
    // Once a tab has come, a later link leads back to its conversation, and the first message is not sent again.
    let { launch } = invitation;
    let offered = 1;
    const watch = async (offer: number) => {
      await call('web.awaitTab', null);
      if (offer === offered) launch = { ...launch, open: { type: 'continue' }, message: undefined };
    };
    void watch(offered);
    lines?.on('line', () => {
      const offer = (offered += 1);
      void invite({ launch, browser: 'byHand' }).then(() => watch(offer));
    });
    await call('web.awaitLastTab', null);
    ended.resolve(0);
  }

  onEndingSignal((_, code) => ended.resolve(code));
  void serve();
  const code = await ended.promise;
  lines?.close();
  await link.close();
  return code;
}
