// The `dshline` profile in a Harness home, and the copy of this package inside it.
import { cpSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../paths.ts';
import { createFolder, readJson, writeJson } from './files.ts';
import { Refusal } from './refusal.ts';
import { words } from './words.ts';

export const PROFILE = 'dshline';
const BASE = '@deepseek-ai/dsh-base';
const BUNDLES = ['dshline', 'dshline/host/patches/terminal'];
const COPIED = ['package.json', 'dist', 'pkg', 'host/patches'];

interface Manifest {
  dsh: { profile?: { bundles?: string[] } };
}

export const profileDir = (home: string): string => join(home, 'profiles', PROFILE);
const manifestPath = (home: string) => join(profileDir(home), 'package.json');
export const copyDir = (profile: string): string => join(profile, 'node_modules/dshline');
export const missingFrom = (bundles: string[] = []): string[] => BUNDLES.filter((bundle) => !bundles.includes(bundle));

export const hasProfile = (home: string): boolean => existsSync(manifestPath(home));

export const listedBundles = (home: string): string[] | undefined => readJson<Manifest>(manifestPath(home))?.dsh?.profile?.bundles;

/** Creates the profile, or adds dshline's bundles to one that lacks them. */
export async function installProfile(home: string): Promise<void> {
  const profile = profileDir(home);
  if (!existsSync(profile)) await createFolder(profile, scaffold);
  await refreshCopy(profile);
  const manifest = readJson<Manifest>(manifestPath(home)) ?? { name: `dsh-profile-${PROFILE}`, private: true, dsh: undefined };
  const listed = manifest.dsh?.profile?.bundles ?? [BASE];
  const missing = missingFrom(listed);
  if (missing.length === 0) return;
  // Written last: until then the next start still counts as the first.
  writeJson(manifestPath(home), { ...manifest, dsh: { ...manifest.dsh, profile: { ...manifest.dsh?.profile, bundles: [...listed, ...missing] } } });
}

/** Brings the copy of this package up to date, and changes nothing else. */
export async function refreshProfile(home: string): Promise<void> {
  if (missingFrom(listedBundles(home)).length > 0) throw new Refusal(words.foreignProfile(manifestPath(home)));
  await refreshCopy(profileDir(home));
}

/** The files that Harness gives a profile of its own making, so that `dsh plugin` works in this one. */
function scaffold(profile: string): void {
  writeFileSync(join(profile, 'cordis.patch.yml'), '# Your own patches for this profile. dshline never changes this file.\n[]\n');
  writeFileSync(join(profile, 'pnpm-workspace.yaml'), 'packages:\n  - .\nnodeLinker: hoisted\nautoInstallPeers: false\n');
}

const textOf = (path: string) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined);

export const stampOf = (root: string): string | undefined => textOf(join(root, 'dist/stamp'));

/** The installed package that a copy was made from. Only that one has the dependencies. */
export const originOf = (root: string): string => textOf(join(root, 'origin')) ?? root;

/** A copy, not a link: only from inside the home does Node find Harness's packages. */
async function refreshCopy(profile: string): Promise<void> {
  const copy = copyDir(profile);
  const isCurrent = () => existsSync(copy) && stampOf(copy) === stampOf(packageRoot) && originOf(copy) === originOf(packageRoot);
  if (isCurrent()) return;
  const stale = `${copy}.stale-${process.pid}`;
  await createFolder(copy, (draft) => {
    for (const part of COPIED) cpSync(join(packageRoot, part), join(draft, part), { recursive: true });
    writeFileSync(join(draft, 'origin'), originOf(packageRoot));
    if (existsSync(copy) && !isCurrent()) renameSync(copy, stale);
  });
  rmSync(stale, { recursive: true, force: true });
}
