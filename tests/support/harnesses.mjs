// The ways in which a user may have Harness, each made from the pinned one.
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { cacheDir } from '../../host/paths.ts';
import { harness } from './world.mjs';

const harnessPackage = resolve(harness, '../..');

export const dataDirOf = (world) => join(world.home, '.local/share/dshline');

/** Spares a test the install of the known-good Harness. */
export function seedKnownGood(world) {
  mkdirSync(dataDirOf(world), { recursive: true });
  symlinkSync(join(cacheDir(), 'harness'), join(dataDirOf(world), 'harness'));
}

/** A Harness that cannot boot, since its dependencies are missing. Returns its entry. */
export function brokenHarness(world) {
  cpSync(harnessPackage, join(world.root, 'own-dsh'), { recursive: true });
  return join(world.root, 'own-dsh/lib/bin.js');
}

/** A working Harness that calls itself `version`. Returns its entry. */
export function relabelledHarness(world, version) {
  const entry = brokenHarness(world);
  const manifest = resolve(entry, '../../package.json');
  writeFileSync(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest, 'utf8')), version }));
  symlinkSync(resolve(harnessPackage, '../..'), resolve(entry, '../../node_modules'));
  return entry;
}

/** A shell script named `dsh` that runs `before`, then Harness. Returns its path. */
export function wrappedHarness(world, before) {
  const path = join(world.root, 'bin/dsh');
  mkdirSync(dirname(path));
  writeFileSync(path, `#!/bin/sh\n${before}\nexec "${process.execPath}" "${harness}" "$@"\n`, { mode: 0o755 });
  return path;
}
