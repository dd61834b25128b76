// Puts the Terminal tab into Harness's web profile, and runs that profile with the Harness that dshline uses.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Installation } from './choice.ts';
import { commandFor } from './command.ts';
import { installProfile, profileDir, refreshProfile, WEB_PROFILE } from './profile.ts';
import { onEndingSignal } from './signals.ts';
import { words } from './words.ts';

export async function setUpWebUi(home: string): Promise<void> {
  await installProfile(home, WEB_PROFILE);
  console.log(words.webReady(profileDir(home, WEB_PROFILE)));
}

export async function runWebUi(installation: Installation, harnessArgs: string[]): Promise<number> {
  await refreshProfile(installation.home, WEB_PROFILE);
  const { file, args, ...options } = commandFor(installation, harnessArgs, WEB_PROFILE);
  // Detached, it gets each signal once, from here. A second one would cut its flush short.
  const child = spawn(file, args, { ...options, stdio: ['ignore', 'inherit', 'inherit'], detached: process.platform !== 'win32' });
  onEndingSignal((signal) => child.kill(signal === 'SIGHUP' ? 'SIGTERM' : signal));
  const [code] = (await once(child, 'exit')) as [number | null];
  return code ?? 1;
}
