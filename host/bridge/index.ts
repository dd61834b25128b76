// The Harness plugin. It picks the way its views reach it, and nothing else.
import type { Context } from '@deepseek-ai/cordis';
import { Bridge, type Config } from './bridge.ts';
import { serveLauncher } from './serve-launcher.ts';
import { serveOwnTerminal } from './serve-own-terminal.ts';

export const name = 'dshline';

export function apply(ctx: Context, config?: Config): void {
  const launched = process.env.DSHLINE_LINK === 'ipc';
  // The agent's commands inherit the environment, and one of them may be dshline.
  delete process.env.DSHLINE_LINK;
  const bridge = new Bridge(ctx, config ?? {});
  (launched ? serveLauncher : serveOwnTerminal)(bridge);
}
