// The files of Harness's JSONL store: a folder for each workspace, and in it a folder for each conversation.
import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';

export interface LogFile {
  id: string;
  /** Changes whenever the log does. */
  revision: string;
  /** Nothing in the log happened later. */
  written: number;
}

/** The logs of the same workspace as the one at `path`, which need not exist; or those of every workspace. */
export async function logsBeside(path: string, reach: 'workspace' | 'all' = 'workspace'): Promise<LogFile[]> {
  const workspace = dirname(dirname(path));
  const logs: LogFile[] = [];
  for (const folder of reach === 'all' ? await foldersIn(dirname(workspace)) : [workspace]) {
    const found = await Promise.all((await foldersIn(folder)).map((session) => logAt(join(session, basename(path)))));
    for (const log of found) if (log) logs.push(log);
  }
  return logs;
}

export async function logAt(path: string): Promise<LogFile | undefined> {
  const file = await stat(path).catch(() => undefined);
  // The folder is named after the id, with unsafe characters written as `~XXXX`.
  const id = basename(dirname(path)).replace(/~([0-9A-F]{4})/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
  return file && { id, revision: `${file.ino}:${file.size}:${file.ctimeMs}`, written: Math.max(0, Math.ceil(file.mtimeMs)) };
}

async function foldersIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return [];
    throw error;
  });
  return entries.filter((entry) => entry.isDirectory()).map((entry) => join(folder, entry.name));
}
