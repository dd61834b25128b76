// A bookmark holds what a view is sent on opening a conversation, so that the launcher can show it while Harness starts.
// Each workspace has one, for the conversation last closed there. It is a cache: without it, Harness sends the same.
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { FromBridge, Target } from '../../pkg/protocol.d.ts';
import { logAt, logsBeside } from '../bridge/log-files.ts';
import { stampOf } from '../launcher/profile.ts';
import { packageRoot } from '../paths.ts';

const FORMAT = 1;
const MAX_NAME_CHARS = 200;
const PRIVATE = { mode: 0o600 };

export interface Bookmark {
  cwd: string;
  /** The path of the conversation's log. */
  log: string;
  /** When something last happened in it. */
  active: number;
  portions: FromBridge[][];
}

/** The first line. Each later one is a portion. */
interface Header extends Pick<Bookmark, 'cwd' | 'active'> {
  /** The build that wrote it, since the protocol changes between builds. */
  stamp: string | undefined;
  revision: string | undefined;
}

/** Beside the log, so that the text goes when the conversation is deleted. */
const fileBeside = (log: string) => join(dirname(log), 'dshline-bookmark');
/** Holds the path of the log. */
const pointerOf = (home: string, cwd: string) =>
  join(home, 'dshline/bookmarks', `v${FORMAT}-${Buffer.from(cwd).toString('base64url').slice(-MAX_NAME_CHARS)}`);

export const removeBookmark = (log: string): Promise<void> => rm(fileBeside(log), { force: true });

export async function writeBookmark(home: string, { cwd, log, active, portions }: Bookmark): Promise<void> {
  const pointer = pointerOf(home, cwd);
  await readFile(pointer, 'utf8').then(removeBookmark, () => {});
  await mkdir(dirname(pointer), { recursive: true, mode: 0o700 });
  await writeFile(pointer, log, PRIVATE);
  const header: Header = { cwd, active, stamp: stampOf(packageRoot), revision: (await logAt(log))?.revision };
  const part = `${fileBeside(log)}.part`;
  await writeFile(part, [header, ...portions].map((line) => JSON.stringify(line)).join('\n'), PRIVATE)
    .then(() => rename(part, fileBeside(log)))
    .finally(() => rm(part, { force: true }));
}

/** The portions, as JSON, if they are of what `target` will open and its log has not changed. Rejects if there is no bookmark. */
export async function readBookmark(home: string, cwd: string, target: Target): Promise<string[]> {
  const path = await readFile(pointerOf(home, cwd), 'utf8');
  const log = await logAt(path);
  if (!log || (target.type === 'resume' && target.data !== log.id)) return [];
  const [first = '', ...portions] = (await readFile(fileBeside(path), 'utf8')).split('\n');
  const header = JSON.parse(first) as Header;
  const rivals = target.type === 'continue' ? await logsBeside(path) : [];
  const isLatest = rivals.every(({ id, written }) => id === log.id || written <= header.active);
  return isLatest && header.cwd === cwd && header.stamp === stampOf(packageRoot) && header.revision === log.revision ? portions : [];
}
