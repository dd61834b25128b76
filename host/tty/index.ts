// dshline in a terminal.
import { Core, KeyProbe, Recorder } from '../../pkg/core.js';
import type { Launch, Setup } from '../../pkg/protocol.d.ts';
import { begun, type Connect } from '../driver/link.ts';
import { version } from '../release.ts';
import { lines } from './lines.ts';
import { rawTerminal, terminalSize } from './raw-terminal.ts';
import { RecordingFile } from './record.ts';
import { openReplay } from './replay.ts';
import { run } from './run.ts';
import { SettingsCache } from './settings-cache.ts';
import { UnsentFile } from './unsent-file.ts';
import { loadCore } from './wasm.ts';

/** Only these reach the core, so that it can never show or record a secret from the environment. */
const DESCRIBING_VARIABLES = ['HOME', 'TERM', 'TERM_PROGRAM', 'COLORTERM', 'NO_COLOR', 'FORCE_COLOR', 'LC_ALL', 'LC_MESSAGES', 'LANG'];

const describingEnv = (): Setup['env'] =>
  Object.fromEntries(DESCRIBING_VARIABLES.flatMap((name) => (process.env[name] === undefined ? [] : [[name, process.env[name]]])));

interface TerminalOptions {
  launch: Launch;
  connect: Connect;
  mode: 'terminal' | 'plain';
  /** A new file, for the core's inputs. */
  record?: string;
}

/** Resolves with the exit code, once the terminal is restored and the link has closed. */
export function runTerminal({ launch, connect, mode, record }: TerminalOptions): Promise<number> {
  // Before the draft is adopted, so that a refusal loses nothing.
  const recording = record === undefined ? undefined : new RecordingFile(record);
  // With a message or a conversation to show, the user waits for Harness and not for the input box.
  const link = launch.message || launch.open.type !== 'new' ? begun(connect) : connect;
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
  const core = recording ? new Recorder(Date.now(), setup, (line) => recording.write(line)) : new Core(Date.now(), setup);
  return run(core, device, { connect: settings.watching(link), keep: (unsent) => file.write(unsent) }).finally(() => recording?.close());
}

/** For a core that has no Harness, and nothing to keep. */
const ALONE = { connect: () => ({ send() {}, async close() {} }), keep() {} };

export function runKeyProbe(): Promise<number> {
  loadCore();
  return run(new KeyProbe(terminalSize(), describingEnv()), rawTerminal(), ALONE);
}

export function runReplay(path: string): Promise<number> {
  loadCore();
  return run(openReplay(path), rawTerminal(), ALONE);
}
