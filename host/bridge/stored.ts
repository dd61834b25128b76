// Finds conversations among those that Harness has stored.
import type { Context } from '@deepseek-ai/cordis';
import { type Session, type SessionEvent, SessionId } from '@deepseek-ai/dsh-session';
import type { SessionPersistence } from '@deepseek-ai/dsh-session-persistence';
import { type LogFile, logsBeside } from './log-files.ts';

/** What merely opening a conversation and choosing its mode or preset logs. */
const OPENING_EVENTS = new Set<string>(['permission/preset', 'sandbox/mode', 'approval/policy', 'plan/mode', 'agent-preset/selected', 'session/end-seed']);

/** Undefined for a blank conversation. */
export function lastActivity(events: readonly SessionEvent[]): number | undefined {
  return events.findLast((event) => !OPENING_EVENTS.has(event.type))?.time;
}

/** Undefined where Harness does not keep logs as files. */
export function logPathOf(ctx: Context, session: Session): string | undefined {
  const location = ctx.get('sessionPersistence')?.locate(session.header);
  return location?.kind === 'jsonl' ? location.path : undefined;
}

type StoredLog = LogFile & { id: SessionId };

/** The latest written comes first. With `cwd`, those that cannot belong to that folder are left out. */
export async function storedLogs(persistence: SessionPersistence, cwd?: string): Promise<StoredLog[]> {
  const sample = persistence.locate({ version: 0, id: SessionId('sample'), createdAt: 0, cwd });
  if (sample?.kind !== 'jsonl') {
    const snapshots = (await persistence.listSnapshots()).filter(({ header }) => cwd === undefined || header.cwd === cwd);
    const written = Date.now();
    return snapshots.sort((a, b) => b.header.createdAt - a.header.createdAt).map(({ header, revision }) => ({ id: header.id, revision, written }));
  }
  // Harness's own listing opens every log in turn, and fails as a whole on one damaged header.
  const logs = await logsBeside(sample.path, cwd === undefined ? 'all' : 'workspace');
  return logs.map((log) => ({ ...log, id: SessionId(log.id) })).sort((a, b) => b.written - a.written);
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
