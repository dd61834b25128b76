// A kill or a full disk leaves Harness's lock on its settings or keys behind, and Harness then refuses every later save.
import { readFileSync, rmSync, statSync } from 'node:fs';
import { dshHomePath } from '@deepseek-ai/dsh-home-paths';
import { isRunning } from '../launcher/running.ts';

const LOCKS = ['settings.yaml.lock', '.credentials.yaml.lock'];
/** Far longer than a save takes. A younger lock may be empty only because its holder is about to sign it. */
const MIN_AGE_MS = 2000;

export function removeAbandonedLocks(): void {
  for (const name of LOCKS) {
    const path = dshHomePath(name);
    try {
      const lock = statSync(path, { throwIfNoEntry: false });
      if (lock && Date.now() - lock.mtimeMs > MIN_AGE_MS && !isRunning(Number(readFileSync(path, 'utf8')))) rmSync(path);
    } catch {
      // The save that it blocks names the file.
    }
  }
}
