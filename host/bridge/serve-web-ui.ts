// dshline inside `dsh web`: its files and its socket are routes on the web UI's server.
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-host-webserver';
import { words } from '../launcher/words.ts';
import { Site } from '../web/site.ts';
import { PAIRING_FRAGMENT, ROUTES, WEB_UI_BASE } from '../web/wire.ts';
import { Bridge, type Config } from './bridge.ts';
import { lockWhatIsOpen } from './web-ui-locks.ts';

const PAIRING_MINUTES = 10;

export async function serveWebUi(ctx: Context, config: Config): Promise<void> {
  const bridge = new Bridge(ctx, config, 'web-ui');
  lockWhatIsOpen(ctx);
  await bridge.started;
  const server = bridge.need('webServer');
  const site = new Site(bridge, WEB_UI_BASE);
  ctx.effect(() => () => site.sockets.close());
  ctx.effect(() => server.register({ kind: 'prefix', path: WEB_UI_BASE, handler: (request, response) => site.request(request, response) }));
  ctx.effect(() => server.registerUpgrade({ path: WEB_UI_BASE + ROUTES.link, handler: (request, socket, head) => site.upgrade(request, socket, head) }));

  // A file or a pipe is somewhere that the agent could read it.
  if (!process.stdout.isTTY) return;
  console.log(words.pairingLink(`http://127.0.0.1:${server.port}/${PAIRING_FRAGMENT}${site.passes.offer({})}`, PAIRING_MINUTES));
  await site.passes.awaitUse(AbortSignal.timeout(PAIRING_MINUTES * 60_000));
}
