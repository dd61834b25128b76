// Installs the known-good Harness from its lockfile, with the pnpm that dshline depends on.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { packageRoot } from '../paths.ts';
import { createFolder } from './files.ts';
import { hasKnownGood, knownGoodFolder, knownGoodVersion } from './known-good.ts';
import { originOf } from './profile.ts';
import { Refusal } from './refusal.ts';
import { words } from './words.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

export const ownPnpm = (): string => join(dirname(createRequire(join(originOf(packageRoot), 'package.json')).resolve('pnpm')), 'bin/pnpm.cjs');

export async function installKnownGood(parent: string): Promise<void> {
  if (hasKnownGood(parent)) return;
  console.error(words.installing(knownGoodVersion));
  const pnpm = ownPnpm();
  await createFolder(knownGoodFolder(parent), async (draft) => {
    cpSync(join(packageRoot, 'host/harness'), draft, { recursive: true });
    const child = spawn(process.execPath, [pnpm, 'install', '--frozen-lockfile'], { cwd: draft, stdio: ['ignore', 2, 2] });
    // A signal ends pnpm first, so that the draft can be removed.
    const stop = () => child.kill();
    for (const signal of SIGNALS) process.on(signal, stop);
    const [code] = await once(child, 'exit');
    for (const signal of SIGNALS) process.off(signal, stop);
    if (code !== 0) throw new Refusal(words.installFailed);
    // A damaged earlier copy would block the rename.
    if (!hasKnownGood(parent)) rmSync(knownGoodFolder(parent), { recursive: true, force: true });
  });
}
