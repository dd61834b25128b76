// dshline in a terminal.
import { Core, KeyProbe } from '../../pkg/core.js';
import type { Launch, Setup } from '../../pkg/protocol.d.ts';
import type { Connect } from '../driver/link.ts';
import { version } from '../paths.ts';
import { lines } from './lines.ts';
import { rawTerminal, terminalSize } from './raw-terminal.ts';
import { run } from './run.ts';
import { SettingsCache } from './settings-cache.ts';
import { UnsentFile } from './unsent-file.ts';
import { loadCore } from './wasm.ts';

/** Only these reach the core, so that it can never show or record a secret from the environment. */
const DESCRIBING_VARIABLES = ['HOME', 'TERM', 'TERM_PROGRAM', 'COLORTERM', 'NO_COLOR', 'FORCE_COLOR', 'LC_ALL', 'LC_MESSAGES', 'LANG'];

const describingEnv = (): Setup['env'] =>
  Object.fromEntries(DESCRIBING_VARIABLES.flatMap((name) => (process.env[name] === undefined ? [] : [[name, process.env[name]]])));

export interface TerminalOptions {
  launch: Launch;
  connect: Connect;
  mode: 'terminal' | 'plain';
}

/** Resolves with the exit code, once the terminal is restored and the link has closed. */
export function runTerminal({ launch, connect, mode }: TerminalOptions): Promise<number> {
  loadCore();
  const file = new UnsentFile(launch.cwd);
  const settings = new SettingsCache();
  const setup: Setup = {
    launch,
    view: mode === 'plain' && !process.stdin.isTTY ? 'piped' : mode,
    size: terminalSize(),
    version,
    nonce: Date.now().toString(36) + Math.random().toString(36).slice(2),
    env: describingEnv(),
    // Line mode has no editor to put it in.
    unsent: mode === 'terminal' ? file.adopt() : undefined,
    settings: settings.value,
  };
  const device = mode === 'terminal' ? rawTerminal() : lines();
  return run(new Core(Date.now(), setup), device, { connect: settings.watching(connect), keep: (unsent) => file.write(unsent) });
}

export function runKeyProbe(): Promise<number> {
  loadCore();
  const connect = () => ({ send() {}, async close() {} });
  return run(new KeyProbe(terminalSize(), describingEnv()), rawTerminal(), { connect, keep() {} });
}
