// The pinned Harness that the tests run and the compiler reads types from.
import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { installKnownGood } from '../host/launcher/install.ts';
import { knownGoodEntry, knownGoodFolder } from '../host/launcher/known-good.ts';
import { cacheDir } from '../host/paths.ts';

/** Installs it in the cache, links it where the compiler looks, and returns its entry. */
export async function provideHarness() {
  await installKnownGood(cacheDir());
  // Not in the root's node_modules: npm would prune Harness through the link.
  const link = 'host/node_modules/@deepseek-ai';
  mkdirSync(dirname(link), { recursive: true });
  rmSync(link, { force: true });
  symlinkSync(join(knownGoodFolder(cacheDir()), 'node_modules/@deepseek-ai'), link, 'junction');
  return knownGoodEntry(cacheDir());
}
