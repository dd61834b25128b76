// Finds the user's own Harness and its home, without starting any process.
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { packageRoot } from '../paths.ts';
import { readJson } from './files.ts';
import { Refusal } from './refusal.ts';
import { words } from './words.ts';

const PACKAGE = '@deepseek-ai/dsh';

export interface Harness {
  /** How it is started: a script for Node, any other program, or a source checkout's `dsh` script. */
  start: { type: 'script' } | { type: 'program' } | { type: 'checkout'; script: string };
  path: string;
  /** Unknown behind a wrapper script. */
  version: string | undefined;
  source: 'environment' | 'search' | 'known-good';
}

interface Manifest {
  name: string;
  version: string;
  bin: { dsh?: string };
  scripts: { dsh?: string };
}

const isFile = (path: string) => existsSync(path) && statSync(path).isFile();
const expand = (path: string) => resolve(path.replace(/^~(?=$|[/\\])/, homedir));

export function discover(): Harness | undefined {
  const { DSH_BIN, DSH_HARNESS } = process.env;
  if (DSH_BIN) {
    const path = /[/\\]/.test(DSH_BIN) ? expand(DSH_BIN) : onPath(DSH_BIN);
    if (!path || !isFile(path)) throw new Refusal(words.badBin(DSH_BIN));
    return fromFile(path, 'environment');
  }
  if (DSH_HARNESS) return fromCheckout(expand(DSH_HARNESS));
  const path = onPath('dsh') ?? installedEntry();
  return path === undefined ? undefined : fromFile(path, 'search');
}

/** The home that Harness would use by itself. */
export function usualHome(): string {
  return expand(process.env.DSH_HOME?.trim() ? process.env.DSH_HOME : '~/.dsh');
}

/** Each boot links its own packages into the home, which tells what ran there last. */
export function lastVersionIn(home: string): string | undefined {
  return readJson<Manifest>(join(home, 'profiles/node_modules', PACKAGE, 'package.json'))?.version;
}

/** On Windows too the bare name will do: npm and pnpm write a shell shim beside the .cmd one. */
function onPath(name: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => resolve(folder, name)).find(isFile);
}

function installedEntry(): string | undefined {
  for (const folder of createRequire(join(packageRoot, 'package.json')).resolve.paths(PACKAGE) ?? []) {
    const entry = readJson<Manifest>(join(folder, PACKAGE, 'package.json'))?.bin?.dsh;
    if (entry) return join(folder, PACKAGE, entry);
  }
  return undefined;
}

function fromFile(given: string, source: Harness['source']): Harness {
  const path = realpathSync.native(behindShim(given) ?? given);
  if (!isScript(path)) return { start: { type: 'program' }, path: given, version: undefined, source };
  const manifest = readJson<Manifest>(join(dirname(path), '../package.json'));
  return { start: { type: 'script' }, path, version: manifest?.name === PACKAGE ? manifest.version : undefined, source };
}

const isScript = (path: string) => /\.[cm]?js$/.test(path);
const LARGEST_SHIM = 64 * 1024;

/** The script that a package manager's shell shim would run. */
function behindShim(given: string): string | undefined {
  const path = realpathSync.native(given);
  if (isScript(path) || statSync(path).size > LARGEST_SHIM) return undefined;
  const target = /"\$basedir\/([^"]+\.[cm]?js)"/.exec(readFileSync(path, 'utf8'))?.[1];
  return target && isFile(join(dirname(path), target)) ? join(dirname(path), target) : undefined;
}

function fromCheckout(path: string): Harness {
  const manifest = readJson<Manifest>(join(path, 'package.json'));
  const script = manifest?.scripts?.dsh;
  if (!script) throw new Refusal(words.badCheckout(path));
  return { start: { type: 'checkout', script }, path, version: manifest.version, source: 'environment' };
}
