// Installs the known-good Harness from its lockfile, with the pnpm that dshline depends on.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { packageRoot } from '../paths.ts';
import { createFolder } from './files.ts';
import { hasKnownGood, knownGoodFolder, knownGoodVersion } from './known-good.ts';
import { Refusal } from './refusal.ts';
import { words } from './words.ts';

// A hoisted tree has no absolute links, so it survives being renamed into place.
const INSTALL = ['install', '--frozen-lockfile', '--ignore-scripts', '--ignore-workspace', '--node-linker=hoisted', '--config.update-notifier=false'];

export async function installKnownGood(parent: string): Promise<void> {
  if (hasKnownGood(parent)) return;
  console.error(words.installing(knownGoodVersion));
  const pnpm = join(dirname(createRequire(join(packageRoot, 'package.json')).resolve('pnpm')), 'bin/pnpm.cjs');
  await createFolder(knownGoodFolder(parent), async (draft) => {
    cpSync(join(packageRoot, 'host/harness'), draft, { recursive: true });
    // ctrl-c reaches pnpm too; outliving it lets the draft be removed.
    const outlive = () => {};
    process.on('SIGINT', outlive);
    const child = spawn(process.execPath, [pnpm, ...INSTALL], { cwd: draft, stdio: ['ignore', 2, 2] });
    const [code] = await once(child, 'exit').finally(() => process.off('SIGINT', outlive));
    if (code !== 0) throw new Refusal(words.installFailed);
    // A damaged earlier copy would block the rename.
    if (!hasKnownGood(parent)) rmSync(knownGoodFolder(parent), { recursive: true, force: true });
  });
}
