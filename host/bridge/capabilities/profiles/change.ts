// Runs `dsh plugin` on a profile, and keeps dshline's own bundle in it whole.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { resolveProfileDir, writeProfileManifest } from '@deepseek-ai/dsh-app-boot';
import type { RunDshPlugin, DshPluginRun } from '../../../../pkg/protocol.d.ts';
import { ownPnpm } from '../../../launcher/install.ts';
import { copyDir, stampOf } from '../../../launcher/profile.ts';
import { cacheDir } from '../../../paths.ts';
import { manifestIn, OWN_PACKAGE } from './roster.ts';

const VERBS = ['add', 'update', 'remove', 'install'];
const TAIL_CHARACTERS = 16 * 1024;

type Run = (args: string[]) => Promise<DshPluginRun>;

export async function changeProfile({ profile, verb, packages }: RunDshPlugin, cwd: string): Promise<DshPluginRun> {
  if (!VERBS.includes(verb) || packages.some((spec) => spec.startsWith('-'))) throw new RangeError([verb, ...packages].join(' '));
  const folder = resolveProfileDir(profile);
  // However it was found, the launcher that is running is the one that goes with this home.
  const launcher = process.argv[1];
  if (!launcher || !existsSync(launcher)) return { end: 'noLauncher', output: '' };

  // Not the system's temporary folder, which the agent's sandbox may write to.
  await mkdir(cacheDir(), { recursive: true });
  const scratch = await mkdtemp(join(cacheDir(), 'plugin-'));
  try {
    const env = await withPnpm(scratch);
    const run: Run = (args) => runNode([...process.execArgv, launcher, 'plugin', `--profile=${profile}`, ...args], env, join(scratch, 'output'));
    return await keepingOwnBundle(folder, join(scratch, OWN_PACKAGE), run, [verb, ...packages.map((spec) => anchored(spec, cwd))]);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** Harness's own folder need not be the conversation's, and no shell has expanded `~`. */
function anchored(spec: string, cwd: string): string {
  const [, prefix = '', path] = /^(file:|link:)?((?:\.\.?|~)(?:[/\\].*)?|[^:@]+\.(?:tgz|tar\.gz))$/.exec(spec) ?? [];
  return path === undefined ? spec : prefix + resolve(cwd, path.replace(/^~(?=$|[/\\])/, homedir));
}

/** Ours comes last on the path: the user's own pnpm may have made the profile's store and lockfile. */
async function withPnpm(folder: string): Promise<NodeJS.ProcessEnv> {
  const env = { ...process.env, NO_COLOR: '1', GIT_TERMINAL_PROMPT: '0', npm_config_update_notifier: 'false' };
  let pnpm: string;
  try {
    pnpm = ownPnpm();
  } catch {
    // dshline has been moved or removed since it made this copy. Harness says so if there is no other pnpm.
    return env;
  }
  await writeFile(join(folder, 'pnpm'), '#!/bin/sh\nexec "$DSHLINE_NODE" "$DSHLINE_PNPM" "$@"\n', { mode: 0o700 });
  await writeFile(join(folder, 'pnpm.cmd'), '@"%DSHLINE_NODE%" "%DSHLINE_PNPM%" %*\r\n');
  return { ...env, PATH: [process.env.PATH, folder].filter(Boolean).join(delimiter), DSHLINE_NODE: process.execPath, DSHLINE_PNPM: pnpm };
}

/** Detached and writing to a file, it has no terminal to ask on, and is not cut off half way when dshline quits. */
async function runNode(args: string[], env: NodeJS.ProcessEnv, log: string): Promise<DshPluginRun> {
  const descriptor = openSync(log, 'w');
  const child = spawn(process.execPath, args, { env, detached: true, windowsHide: true, stdio: ['ignore', descriptor, descriptor] });
  closeSync(descriptor);
  child.unref();
  const [code] = await once(child, 'exit');
  const printed = await readFile(log, 'utf8');
  // Whole lines only: the rest of a URL could not be told from other text.
  const start = printed.length > TAIL_CHARACTERS ? printed.lastIndexOf('\n', printed.length - TAIL_CHARACTERS) + 1 : 0;
  return { end: code === 0 ? 'done' : 'failed', output: printed.slice(start) };
}

/** pnpm does not know of the launcher's copy: it overwrites it with any package of that name, and may purge the folder. */
async function keepingOwnBundle(folder: string, spare: string, run: Run, args: string[]): Promise<DshPluginRun> {
  const copy = copyDir(folder);
  const isDependency = () => OWN_PACKAGE in (manifestIn(folder).dependencies ?? {});
  if (!stampOf(copy) || isDependency()) return run(args);

  const layers = manifestIn(folder).dsh?.profile?.bundles ?? [];
  await cp(copy, spare, { recursive: true });
  try {
    const result = await run(args);
    if (!isDependency()) return result;
    await run(['remove', OWN_PACKAGE]);
    const manifest = manifestIn(folder);
    writeProfileManifest(folder, { ...manifest, dsh: { ...manifest.dsh, profile: { ...manifest.dsh?.profile, bundles: layers } } });
    return { end: 'undone', output: '' };
  } finally {
    if (stampOf(copy) !== stampOf(spare)) {
      await rm(copy, { recursive: true, force: true });
      await cp(spare, copy, { recursive: true });
    }
  }
}
