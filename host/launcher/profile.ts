// The profiles that dshline joins in a Harness home, and the copy of this package inside each.
import { cpSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../paths.ts';
import { createFolder, readJson, writeJson } from './files.ts';
import { Refusal } from './refusal.ts';
import { words } from './words.ts';

export const PROFILE = 'dshline';
const BASE = '@deepseek-ai/dsh-base';
export const WEB_PROFILE = 'web';
/** For each profile, the bundles that a new one starts with, and those that dshline adds. */
const BUNDLES = {
  [PROFILE]: { stock: [BASE], ours: ['dshline', 'dshline/host/patches/terminal'] },
  [WEB_PROFILE]: { stock: [BASE, '@deepseek-ai/dsh-web-app'], ours: ['dshline'] },
};
const COPIED = ['package.json', 'dist', 'pkg', 'host/patches'];

type Name = keyof typeof BUNDLES;

interface Manifest {
  dsh: { profile?: { bundles?: string[] } };
}

export const profileDir = (home: string, name: Name = PROFILE): string => join(home, 'profiles', name);
const manifestPath = (home: string, name: Name) => join(profileDir(home, name), 'package.json');
export const copyDir = (profile: string): string => join(profile, 'node_modules/dshline');
export const missingFrom = (bundles: string[] = [], name: Name = PROFILE): string[] => BUNDLES[name].ours.filter((bundle) => !bundles.includes(bundle));

export const hasProfile = (home: string): boolean => existsSync(manifestPath(home, PROFILE));

export const listedBundles = (home: string, name: Name = PROFILE): string[] | undefined => readJson<Manifest>(manifestPath(home, name))?.dsh?.profile?.bundles;

/** Creates the profile, or adds dshline's bundles to one that lacks them. */
export async function installProfile(home: string, name: Name = PROFILE): Promise<void> {
  const profile = profileDir(home, name);
  if (!existsSync(profile)) await createFolder(profile, scaffold);
  await refreshCopy(profile);
  const manifest = readJson<Manifest>(manifestPath(home, name)) ?? { name: `dsh-profile-${name}`, private: true, dsh: undefined };
  const listed = manifest.dsh?.profile?.bundles ?? BUNDLES[name].stock;
  const missing = missingFrom(listed, name);
  if (missing.length === 0) return;
  // Written last: until then the next start still counts as the first.
  writeJson(manifestPath(home, name), { ...manifest, dsh: { ...manifest.dsh, profile: { ...manifest.dsh?.profile, bundles: [...listed, ...missing] } } });
}

/** Brings the copy of this package up to date, and changes nothing else. */
export async function refreshProfile(home: string, name: Name = PROFILE): Promise<void> {
  if (missingFrom(listedBundles(home, name), name).length > 0) {
    throw new Refusal(name === PROFILE ? words.foreignProfile(manifestPath(home, name)) : words.webNotSetUp);
  }
  await refreshCopy(profileDir(home, name));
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
