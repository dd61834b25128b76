// Finds conversations among those that Harness has stored.
import { stat } from 'node:fs/promises';
import type { Context } from '@deepseek-ai/cordis';
import type { SessionEvent, SessionHeader } from '@deepseek-ai/dsh-session';
import type {} from '@deepseek-ai/dsh-session-persistence';

/** What merely opening a conversation and choosing its mode or preset logs. */
const OPENING_EVENTS = new Set<string>(['permission/preset', 'sandbox/mode', 'approval/policy', 'plan/mode', 'agent-preset/selected', 'session/end-seed']);

/** Undefined for a blank conversation. */
export function lastActivity(events: readonly SessionEvent[]): number | undefined {
  return events.findLast((event) => !OPENING_EVENTS.has(event.type))?.time;
}

/** The user's own conversation that was last active in the folder. */
export async function latestIn(ctx: Context, cwd: string): Promise<string | undefined> {
  const persistence = ctx.get('sessionPersistence');
  if (!persistence) return undefined;
  const writtenAt = async (header: SessionHeader) => {
    const path = persistence.locate(header)?.path;
    return path === undefined ? Infinity : stat(path).then(({ mtimeMs }) => mtimeMs, () => 0);
  };
  const headers = (await persistence.list()).filter((header) => header.cwd === cwd && header.origin !== 'subagent');
  const candidates = await Promise.all(headers.map(async (header) => ({ id: header.id, written: await writtenAt(header) })));

  let latest: { id: string; active: number } | undefined;
  for (const { id, written } of candidates.sort((a, b) => b.written - a.written)) {
    // Nothing happened in a log after it was last written, so the rest need not be read.
    if (latest && written <= latest.active) break;
    // An unreadable log still counts, so that opening it says what is wrong.
    const active = await persistence.inspect(id).then(({ events }) => lastActivity(events), () => written);
    if (active !== undefined && active > (latest?.active ?? 0)) latest = { id, active };
  }
  return latest?.id;
}
