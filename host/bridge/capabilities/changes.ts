// The working tree's changes, from Git. The agent can write the repository's configuration, so nothing named there may run.
import { isUtf8 } from 'node:buffer';
import { execFile } from 'node:child_process';
import { lstat, readFile, readlink } from 'node:fs/promises';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { ChangeContent, ChangedFile, FileChange } from '../../../pkg/protocol.d.ts';
import { KnownFailure } from '../../driver/answer.ts';
import type { Capability } from '../capability.ts';
import type { Hub } from '../hub.ts';

const MAX_FILE_MIB = 8;
const MAX_FILE_BYTES = MAX_FILE_MIB * 2 ** 20;
const MAX_OUTPUT_BYTES = 64 * 2 ** 20;
const NO_PROGRAMS = { 'core.fsmonitor': 'false', 'core.hooksPath': devNull };

type Git = (args: string[], settings?: Record<string, string>) => Promise<Buffer>;

function gitIn(cwd: string, signal: AbortSignal): Git {
  return async (args, settings) => {
    const overrides = Object.entries({ ...NO_PROGRAMS, ...settings });
    const env = {
      ...process.env,
      ...Object.fromEntries(overrides.flatMap(([key, value], at) => [[`GIT_CONFIG_KEY_${at}`, key], [`GIT_CONFIG_VALUE_${at}`, value]])),
      GIT_CONFIG_COUNT: String(overrides.length),
      GIT_OPTIONAL_LOCKS: '0',
      // A partial clone would fetch missing objects, through a command of the repository's choosing.
      GIT_ALLOW_PROTOCOL: '',
      LC_ALL: 'C',
    };
    return (await promisify(execFile)('git', args, { cwd, env, signal, encoding: 'buffer', maxBuffer: MAX_OUTPUT_BYTES })).stdout;
  };
}

const records = (output: Buffer) => output.toString().split('\0').slice(0, -1);

/** Comparing a file runs its filter, so every filter is switched off by name. */
async function withoutFilters(git: Git): Promise<Record<string, string>> {
  const output = await git(['config', '--list', '--name-only', '-z']);
  // A name that is not UTF-8 could not be handed back to Git unchanged.
  if (!isUtf8(output)) throw new Error('git config --list: not UTF-8');
  const drivers = records(output).filter((key) => key.startsWith('filter.')).map((key) => key.slice(0, key.lastIndexOf('.')));
  return Object.fromEntries(drivers.flatMap((driver) => [[`${driver}.clean`, ''], [`${driver}.process`, ''], [`${driver}.required`, 'false']]));
}

function changeOf(status: string): FileChange {
  if (status === '??') return 'untracked';
  if (/U|AA|DD/.test(status)) return 'conflicted';
  return status.includes('D') ? 'deleted' : status.includes('A') ? 'added' : 'modified';
}

async function inWorkingTree(path: string): Promise<Buffer | ChangeContent> {
  const info = await lstat(path);
  if (info.isSymbolicLink()) return readlink(path, 'buffer');
  if (!info.isFile()) return { type: 'binary' };
  return info.size > MAX_FILE_BYTES ? { type: 'tooLarge', data: MAX_FILE_MIB } : readFile(path);
}

async function inLastCommit(git: Git, path: string): Promise<Buffer | ChangeContent | undefined> {
  const size = await git(['cat-file', '-s', `HEAD:${path}`]).then(Number, () => undefined);
  if (size === undefined) return undefined;
  return size > MAX_FILE_BYTES ? { type: 'tooLarge', data: MAX_FILE_MIB } : git(['cat-file', 'blob', `HEAD:${path}`]);
}

export function changes(): Capability {
  const listed = new WeakMap<Hub, { top: string; files: ChangedFile[] }>();
  return {
    calls: {
      async 'changes.list'(_, { hub, signal }) {
        const git = gitIn(hub.agent.session.header.cwd ?? process.cwd(), signal);
        const top = await git(['rev-parse', '--show-toplevel']).then((output) => output.toString().slice(0, -1), (error: unknown) => {
          if (!String(error).includes('not a git repository')) throw error;
        });
        if (top === undefined) return null;
        const status = ['status', '--porcelain', '-z', '--untracked-files=all', '--no-renames', '--ignore-submodules=all'];
        const files = records(await git(status, await withoutFilters(git))).map((line) => ({ path: line.slice(3), change: changeOf(line.slice(0, 2)) }));
        listed.set(hub, { top, files });
        return files;
      },

      async 'changes.read'({ path }, { hub, signal }) {
        const { top, files = [] } = listed.get(hub) ?? {};
        const file = files.find((candidate) => candidate.path === path);
        if (top === undefined || !file) throw new KnownFailure('unavailable', path);
        const [old, now] = await Promise.all([
          inLastCommit(gitIn(top, signal), path),
          file.change === 'deleted' ? Buffer.alloc(0) : inWorkingTree(join(top, path)),
        ]);
        if (old && !Buffer.isBuffer(old)) return old;
        if (!Buffer.isBuffer(now)) return now;
        if (old?.includes(0) || now.includes(0)) return { type: 'binary' };
        return { type: 'text', data: { path: file.change === 'deleted' ? path : `${top}/${path}`, oldText: old?.toString(), newText: now.toString() } };
      },
    },
  };
}
