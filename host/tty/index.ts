// dshline in a terminal.
import { Core, KeyProbe } from '../../pkg/core.js';
import type { Launch, Setup } from '../../pkg/protocol.d.ts';
import type { Connect } from '../driver/link.ts';
import { version } from '../paths.ts';
import { attach, terminalSize } from './attach.ts';
import { SettingsCache } from './settings-cache.ts';
import { UnsentFile } from './unsent-file.ts';
import { loadCore } from './wasm.ts';

/** Only these reach the core, so that it can never show or record a secret from the environment. */
const DESCRIBING_VARIABLES = ['HOME', 'TERM', 'TERM_PROGRAM', 'COLORTERM', 'NO_COLOR', 'FORCE_COLOR'];

export interface TerminalOptions {
  launch: Launch;
  connect: Connect;
}

/** Resolves with the exit code, once the terminal is restored and the link has closed. */
export function runTerminal({ launch, connect }: TerminalOptions): Promise<number> {
  loadCore();
  const file = new UnsentFile(launch.cwd);
  const settings = new SettingsCache();
  const setup: Setup = {
    launch,
    view: 'terminal',
    size: terminalSize(),
    version,
    nonce: Date.now().toString(36) + Math.random().toString(36).slice(2),
    env: Object.fromEntries(DESCRIBING_VARIABLES.flatMap((name) => (process.env[name] === undefined ? [] : [[name, process.env[name]]]))),
    unsent: file.adopt(),
    settings: settings.value,
  };
  return attach(new Core(Date.now(), setup), { connect: settings.watching(connect), keep: (unsent) => file.write(unsent) });
}

export function runKeyProbe(): Promise<number> {
  loadCore();
  const connect = () => ({ send() {}, async close() {} });
  return attach(new KeyProbe(terminalSize()), { connect, keep() {} });
}
