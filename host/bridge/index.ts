// The Harness plugin. It picks the way its views reach it, and loads only that.
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/cordis-plugin-loader';
import { causeOf } from '../driver/answer.ts';
import { words } from '../launcher/words.ts';
import type { Config } from './bridge.ts';

export const name = 'dshline';

/** The row is known from the start, while its service appears only later. */
const hasWebApi = (ctx: Context) =>
  [...(ctx.get('loader')?.entries() ?? [])].some(({ options, disabled }) => options.name === '@deepseek-ai/dsh-host-apiproxy' && !disabled);

export async function apply(ctx: Context, config?: Config): Promise<void> {
  const launched = process.env.DSHLINE_LINK === 'ipc';
  // The agent's commands inherit the environment, and one of them may be dshline.
  delete process.env.DSHLINE_LINK;
  if (!launched && hasWebApi(ctx)) {
    // The web UI does not wait for us, and goes on without us.
    void import('./serve-web-ui.ts')
      .then(({ serveWebUi }) => serveWebUi(ctx, config ?? {}))
      .catch((error: unknown) => console.error(words.webUiFailed(causeOf(error))));
    return;
  }
  const [{ Bridge }, serve] = await Promise.all([
    import('./bridge.ts'),
    launched ? import('./serve-launcher.ts').then((module) => module.serveLauncher) : import('./serve-own-terminal.ts').then((module) => module.serveOwnTerminal),
  ]);
  serve(new Bridge(ctx, config ?? {}));
}
