// A subagent takes no lock of its own, and the process that holds any of its ancestors may write to its log at any time.
import { SessionId } from '@deepseek-ai/dsh-session';
import type { SessionPersistence } from '@deepseek-ai/dsh-session-persistence';
import { lockSession, reserveSession } from './lock.ts';

/** Locks a stored conversation, and keeps other processes out of those that delegated to it. Returns the way to unlock. */
export async function lockLineage(persistence: SessionPersistence, id: string): Promise<() => void> {
  const unlocks = new Map([[id, lockSession(id)]]);
  const unlock = () => unlocks.forEach((each) => each());
  try {
    for (let above = await delegator(persistence, id); above && !unlocks.has(above); above = await delegator(persistence, above)) {
      unlocks.set(above, reserveSession(above));
    }
  } catch (error) {
    unlock();
    throw error;
  }
  return unlock;
}

/** Inspecting repairs nothing, so it is safe on a log that is being written. Opening an unreadable one says what is wrong. */
function delegator(persistence: SessionPersistence, id: string): Promise<string | undefined> {
  return persistence.inspect(SessionId(id)).then(({ meta }) => (meta.origin === 'subagent' ? meta.parentSession : undefined), () => undefined);
}
