// Finds conversations among those that Harness has stored.
import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Context } from '@deepseek-ai/cordis';
import { type SessionEvent, SessionId } from '@deepseek-ai/dsh-session';
import type { SessionPersistence } from '@deepseek-ai/dsh-session-persistence';

/** What merely opening a conversation and choosing its mode or preset logs. */
const OPENING_EVENTS = new Set<string>(['permission/preset', 'sandbox/mode', 'approval/policy', 'plan/mode', 'agent-preset/selected', 'session/end-seed']);

/** Undefined for a blank conversation. */
export function lastActivity(events: readonly SessionEvent[]): number | undefined {
  return events.findLast((event) => !OPENING_EVENTS.has(event.type))?.time;
}

export interface StoredLog {
  id: SessionId;
  /** Changes whenever the log does. */
  revision: string;
  /** Nothing in the log happened later. */
  written: number;
}

/** The latest written comes first. With `cwd`, those that cannot belong to that folder are left out. */
export async function storedLogs(persistence: SessionPersistence, cwd?: string): Promise<StoredLog[]> {
  const sample = persistence.locate({ version: 0, id: SessionId('sample'), createdAt: 0, cwd });
  if (sample?.kind !== 'jsonl') {
    const snapshots = (await persistence.listSnapshots()).filter(({ header }) => cwd === undefined || header.cwd === cwd);
    const written = Date.now();
    return snapshots.sort((a, b) => b.header.createdAt - a.header.createdAt).map(({ header, revision }) => ({ id: header.id, revision, written }));
  }
  // Harness's own listing opens every log in turn, and fails as a whole on one damaged header.
  const project = dirname(dirname(sample.path));
  const logs: StoredLog[] = [];
  for (const folder of cwd === undefined ? await foldersIn(dirname(project)) : [project]) {
    const found = await Promise.all((await foldersIn(folder)).map((session) => logIn(session, basename(sample.path))));
    for (const log of found) if (log) logs.push(log);
  }
  return logs.sort((a, b) => b.written - a.written);
}

async function foldersIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return [];
    throw error;
  });
  return entries.filter((entry) => entry.isDirectory()).map((entry) => join(folder, entry.name));
}

async function logIn(folder: string, name: string): Promise<StoredLog | undefined> {
  const file = await stat(join(folder, name)).catch(() => undefined);
  // The folder is named after the id, with unsafe characters written as `~XXXX`.
  const id = SessionId(basename(folder).replace(/~([0-9A-F]{4})/g, (_, code: string) => String.fromCharCode(parseInt(code, 16))));
  return file && { id, revision: `${file.ino}:${file.size}:${file.ctimeMs}`, written: Math.max(0, Math.ceil(file.mtimeMs)) };
}

/** The user's own conversation that was last active in the folder. */
export async function latestIn(ctx: Context, cwd: string): Promise<string | undefined> {
  const persistence = ctx.get('sessionPersistence');
  if (!persistence) return undefined;
  let latest: { id: string; active: number } | undefined;
  for (const { id, written } of await storedLogs(persistence, cwd)) {
    // Nothing happened in a log after it was last written, so the rest need not be read.
    if (latest && written <= latest.active) break;
    // An unreadable log still counts, so that opening it says what is wrong.
    const active = await persistence.inspect(id).then(
      ({ meta, events }) => (meta.cwd === cwd && meta.origin !== 'subagent' ? lastActivity(events) : undefined),
      () => written,
    );
    if (active !== undefined && active > (latest?.active ?? 0)) latest = { id, active };
  }
  return latest?.id;
}
