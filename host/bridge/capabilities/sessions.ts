// Lists, summarises and searches conversations. Each log is read by itself, so that a damaged one spoils nothing else.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { SessionId } from '@deepseek-ai/dsh-session';
import type { LocalMoment, SessionLog, SessionResidence, SessionSummary } from '../../../pkg/protocol.d.ts';
import { causeOf } from '../../driver/answer.ts';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';
import { flush } from '../conversation.ts';
import { isLocked } from '../lock.ts';
import { LongList } from '../portions.ts';
import { storedLogs } from '../stored.ts';
import { keep, keepOnly, recall } from './sessions-cache.ts';
import { type Digest, digest, matchesIn, type Outline } from './sessions-digest.ts';

/** Enough to overlap the waits for the disk, and few enough that a running turn gets its share. */
const READS_AT_ONCE = 8;

const moment = (at: number): LocalMoment => ({ at, offsetMinutes: -Math.round(new Date(at).getTimezoneOffset()) || 0 });

async function readEach<T>(logs: SessionLog[], signal: AbortSignal, read: (log: SessionLog) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  for (let start = 0; start < logs.length; start += READS_AT_ONCE) {
    await nextTurn(undefined, { signal });
    results.push(...(await Promise.all(logs.slice(start, start + READS_AT_ONCE).map(read))));
  }
  return results;
}

export function sessions(bridge: Bridge): Capability {
  const { ctx } = bridge;
  const listings = new LongList<SessionLog>();
  const live = (id: string) => ctx.get('sessions')?.get(SessionId(id));

  async function list(): Promise<SessionLog[]> {
    const persistence = ctx.get('sessionPersistence');
    const stored = persistence ? await storedLogs(persistence) : [];
    if (persistence) await keepOnly(stored);
    const ids = new Set(stored.map(({ id }) => id));
    const unstored = (ctx.get('sessions')?.list() ?? []).filter(({ id }) => !ids.has(id));
    return [...unstored.map(({ id, seq }) => ({ id, revision: String(seq) })), ...stored];
  }

  async function read<Part extends keyof Digest>(log: SessionLog, part: Part, signal: AbortSignal): Promise<Digest[Part]> {
    const session = live(log.id);
    if (session) return (await digest(session.header, session.events))[part];
    const kept = await recall(log, part);
    if (kept) return kept;
    // Unlike `load`, this repairs nothing, so it is safe on a log that another process is writing.
    const { meta, events } = await bridge.need('sessionPersistence').readFrom(SessionId(log.id), 0, signal);
    const fresh = await digest(meta, events);
    await keep(log, fresh);
    return fresh[part];
  }

  function residence(id: string, header?: Outline['header']): SessionResidence {
    if (bridge.hubs.has(id)) return 'viewed';
    if (live(id)) return 'live';
    // A subagent has no lock of its own, and the process that holds its parent may write to it at any time.
    const owner = header?.origin === 'subagent' ? header.parentSession : undefined;
    return isLocked(id) || (owner !== undefined && !live(owner) && isLocked(owner)) ? 'locked' : 'stored';
  }

  async function summarise(log: SessionLog, signal: AbortSignal): Promise<SessionSummary> {
    try {
      const { header, title, active, events } = await read(log, 'outline', signal);
      const times = { created: moment(header.createdAt), active: active === undefined ? undefined : moment(active) };
      const data = { title, events, ...times, cwd: header.cwd, delegated: header.origin === 'subagent', parent: header.parentSession };
      return { residence: residence(log.id, header), reading: { type: 'read', data } };
    } catch (error) {
      return { residence: residence(log.id), reading: { type: 'unreadable', data: causeOf(error) } };
    }
  }

  return {
    calls: {
      async 'sessions.list'({ start }, { view }) {
        const { items: logs, next } = await listings.read(view, start, list);
        const today = new Date().setHours(0, 0, 0, 0);
        return { logs, next, today, persistent: ctx.get('sessionPersistence') !== undefined, canRename: ctx.get('sessionTitle') !== undefined };
      },
      'sessions.summarise': ({ logs }, { signal }) => readEach(logs, signal, (log) => summarise(log, signal)),
      // Harness's index matches whole words only, so it misses part of a word or of a Chinese sentence.
      async 'sessions.search'({ logs, phrase, skip, take }, { signal }) {
        const pattern = (await import('@deepseek-ai/dsh-session-query')).compileSessionTextFilter(phrase);
        return readEach(logs, signal, async (log) => matchesIn(await read(log, 'sayings', signal).catch(() => []), pattern, skip, take));
      },
      async 'sessions.rename'({ title }, { hub: { agent } }) {
        bridge.need('sessionTitle').rename(agent.session, title);
        await flush(bridge, agent.session);
      },
    },
  };
}
