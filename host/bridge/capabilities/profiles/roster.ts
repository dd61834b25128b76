// Reads the profiles in Harness's home.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROFILES_DIR, readProfileManifest } from '@deepseek-ai/dsh-app-boot';
import { dshHomePath } from '@deepseek-ai/dsh-home-paths';
import { parse } from 'yaml';
import type { ProfileInfo, ProfilePackage, ProfileRoster } from '../../../../pkg/protocol.d.ts';
import { causeOf } from '../../../driver/answer.ts';
import { readJson } from '../../../launcher/files.ts';

export const OWN_PACKAGE = 'dshline';

const isOwnBundle = (name: string): boolean => name.split('/')[0] === OWN_PACKAGE;

export const manifestIn = (folder: string) => readProfileManifest('dsh', folder);

export function readRoster(running: string): ProfileRoster {
  const folder = dshHomePath(PROFILES_DIR);
  const names = readdirSync(folder).filter((name) => existsSync(join(folder, name, 'package.json')));
  return { folder, running, profiles: names.sort().map((name) => readProfile(name, join(folder, name))) };
}

function readProfile(name: string, folder: string): ProfileInfo {
  const buildsFile = join(folder, 'pnpm-workspace.yaml');
  const profile: ProfileInfo = { name, folder, buildsFile, packages: [], pendingBuilds: [] };
  try {
    profile.packages = packagesIn(folder);
    profile.pendingBuilds = pendingBuilds(buildsFile);
  } catch (error) {
    profile.unreadable = causeOf(error);
  }
  return profile;
}

function packagesIn(folder: string): ProfilePackage[] {
  const manifest = manifestIn(folder);
  const layers = new Set(manifest.dsh?.profile?.bundles);
  const dependencies = new Set(Object.keys(manifest.dependencies ?? {}));
  const installed = (name: string) => readJson<{ version: string; dsh: { bundle?: unknown } }>(join(folder, 'node_modules', name, 'package.json'));
  return [...layers.union(dependencies)].map((name) => {
    const source = dependencies.has(name) ? 'dependency' : isOwnBundle(name) ? 'launcher' : 'installation';
    const copy = installed(source === 'launcher' ? OWN_PACKAGE : name);
    return { name: String(name), version: copy && String(copy.version ?? ''), source, layer: layers.has(name), bundle: copy?.dsh?.bundle !== undefined };
  });
}

/** pnpm writes a sentence where the user has yet to put true or false. */
function pendingBuilds(file: string): string[] {
  const decisions: object = (existsSync(file) && parse(readFileSync(file, 'utf8'), { prettyErrors: false })?.allowBuilds) || {};
  return Object.entries(decisions).filter(([, decision]) => typeof decision !== 'boolean').map(([name]) => name);
}
