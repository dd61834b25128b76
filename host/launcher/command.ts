// The command line and environment that start a Harness on a profile.
import { delimiter, join } from 'node:path';
import { packageRoot } from '../paths.ts';
import type { Installation } from './choice.ts';
import { PROFILE } from './profile.ts';

/** Harness makes short-lived garbage of every stream chunk. */
const FEWER_COLLECTIONS = '--min-semi-space-size=4';

export interface Command {
  file: string;
  args: string[];
  env: NodeJS.ProcessEnv;
  cwd?: string;
}

export function commandFor({ harness, home }: Installation, extra: string[], profile = PROFILE): Command {
  const args = ['--profile', profile, ...extra];
  const env = { ...process.env, DSH_HOME: home };
  const { start, path } = harness;
  switch (start.type) {
    case 'script':
      return { file: process.execPath, args: [FEWER_COLLECTIONS, '--require', join(packageRoot, 'dist/preload.cjs'), path, ...args], env };
    case 'program':
      return { file: path, args, env };
    case 'checkout': {
      // Run as its package manager would, since the script's paths are relative; the session's folder travels over the link.
      const PATH = join(path, 'node_modules/.bin') + delimiter + process.env.PATH;
      return { file: 'sh', args: ['-c', `${start.script} "$@"`, 'dsh', ...args], env: { ...env, PATH }, cwd: path };
    }
  }
}
