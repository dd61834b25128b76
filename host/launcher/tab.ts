// `--web`: keeps Harness running for browser tabs, and hands out their links.
import { createInterface } from 'node:readline';
import type { Calls, FromBridge, InviteTab, JsonValue, Restart } from '../../pkg/protocol.d.ts';
import { causeOf } from '../driver/answer.ts';
import { inert } from '../driver/crash.ts';
import { newSecret } from '../web/passes.ts';
import type { StartHarness } from './child.ts';
import { onEndingSignal } from './signals.ts';
import { TabPort } from './tab-port.ts';
import { words } from './words.ts';

/** Harness is not restarted more often than this within the span. */
const MAX_RESTARTS = 3;
const RESTART_SPAN_MS = 60_000;

/** One run of Harness. A call that fails, or that its end cuts off, is never answered. */
function startHarness(connect: StartHarness, failed: (cause: string) => void, lost: (cause: string) => void) {
  const continuations: ((value: JsonValue) => void)[] = [];
  const hear = ({ type, data }: FromBridge & { data?: unknown }) => {
    if (type === 'reply') continuations[data.id]?.(data.value);
    if (type === 'failure') failed(data.failure.detail);
  };
  const link = connect({ receive: (messages) => messages.forEach(hear), lost, dropped() {} });
  const call = <Method extends keyof Calls>(method: Method, params: Calls[Method]['params']) =>
    new Promise<JsonValue>((resolve) => link.send({ type: 'call', id: continuations.push(resolve) - 1, method, params: params as JsonValue }));
  return { link, call };
}

/** Resolves with the exit code, after a signal or once the user has quit in the last tab. */
export async function serveTabs({ launch, browser, port: wanted }: InviteTab & { port?: number }, connect: StartHarness): Promise<number> {
  const ended = Promise.withResolvers<number>();
  const say = (message: string) => console.error(inert(words.prefixed(message)));
  const fail = (message: string) => {
    say(message);
    ended.resolve(1);
  };
  const tabPort = new TabPort();
  const port = await tabPort.listen(wanted).catch((error: unknown) => say(words.notServed(causeOf(error))));
  if (!port) return 1;

  const lasting = { port, key: newSecret(), pid: process.pid, launch: { ...launch, message: undefined } };
  const lines = process.stdin.isTTY ? createInterface({ input: process.stdin, terminal: false }) : undefined;
  const restartTimes: number[] = [];
  let harness: ReturnType<typeof startHarness>;
  let isServing = false;
  let offered = 0;
  let isOfferOpen = true;

  async function invite(how: InviteTab['browser']): Promise<void> {
    const { call } = harness;
    const offer = (offered += 1);
    isOfferOpen = true;
    console.log(words.tabLink(String(await call('web.invite', { launch, browser: how }))));
    if (lines && offer === 1) console.log(words.tabHelp);
    await call('web.awaitTab', null);
    if (offer !== offered) return;
    // Once a tab has come, a later link leads back to its conversation, and the first message is not sent again.
    launch = { ...launch, open: { type: 'continue' }, message: undefined };
    isOfferOpen = false;
  }

  async function serve(restart?: Restart): Promise<void> {
    const { link, call } = (harness = startHarness(connect, (cause) => fail(words.notServed(cause)), lost));
    const sharePort = () => call('web.sharePort', { ...lasting, restart });
    await sharePort();
    isServing = true;
    // The call changes nothing now, but its answer tells that the connection has arrived.
    tabPort.handTo((connection) => (link.share(connection), sharePort()));
    // An unused link lapses with the Harness that made it.
    if (isOfferOpen) void invite(offered === 0 ? browser : 'byHand');
    await call('web.awaitLastTab', null);
    ended.resolve(0);
  }

  function lost(cause: string): void {
    const now = performance.now();
    if (!isServing || restartTimes.filter((time) => time + RESTART_SPAN_MS > now).length >= MAX_RESTARTS) return fail(cause);
    isServing = false;
    tabPort.pause();
    say(words.restarting(cause));
    void serve({ count: restartTimes.push(now), cause });
  }

  lines?.on('line', () => (isServing ? void invite('byHand') : (isOfferOpen = true)));
  onEndingSignal((_, code) => ended.resolve(code));
  void serve();
  const code = await ended.promise;
  lines?.close();
  await harness!.link.close();
  tabPort.close();
  return code;
}
