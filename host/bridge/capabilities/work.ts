// What runs beside a conversation. Only counts are sent unasked; the rest goes to a view while it is watching.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Session, SessionId } from '@deepseek-ai/dsh-session';
import type { SubagentLog } from '../../../pkg/protocol.d.ts';
import { KnownFailure } from '../../driver/answer.ts';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';
import { LogReader } from '../log-reader.ts';
import type { View } from '../view.ts';
import { describeRun, liveJobs } from './work/describe.ts';
import { ledgerOf } from './work/ledger.ts';

// What happens within these spans goes out together.
const CHANGES_MS = 100;
const LOG_MS = 25;

interface Reading {
  session: Session;
  reader: LogReader;
  next: number;
}

export function work(bridge: Bridge): Capability {
  const { ctx } = bridge;
  const ledger = ledgerOf(ctx).on('membership', () => bridge.refresh());
  const readings = new WeakMap<View, Reading>();
  const isMounted = () => Boolean(ctx.get('jobs') ?? ctx.get('subagents'));

  function readOn(reading: Reading): SubagentLog {
    const { session, reader, next } = reading;
    reading.next = session.seq;
    return { entries: reader.replay(session.events.slice(next)), ended: !ledger.isOpen(session.id) };
  }

  return {
    calls: {
      async 'work.watch'({ after }, { hub: { agent }, signal }) {
        if (!isMounted()) throw new KnownFailure('unavailable', 'jobs, subagents');
        if (after === ledger.revision) await once(ledger, 'change', { signal });
        if (typeof after === 'number') await sleep(CHANGES_MS, undefined, { signal });
        const [workflows, runs] = [ledger.workflowsOf(agent), ledger.runsOf(agent)];
        const changed = ({ revision }: { revision: number }) => revision > (after ?? 0);
        return {
          revision: ledger.revision,
          open: [...workflows, ...runs].map(({ key }) => key),
          workflows: workflows.filter(changed).map(({ key, name, description, phase, log, end, members }) => (
            { key, name, description, phase, log, end, members: [...members.values()] }
          )),
          subagents: runs.filter(changed).map((run) => describeRun(ctx, ledger, run)),
          jobs: liveJobs(ctx, agent),
        };
      },

      'work.interrupt': ({ id }, { hub }) => bridge.need('subagents').interrupt(SessionId(id), { kind: 'user', parentSessionId: hub.agent.id }),

      'work.children': async ({ id }, { signal }) => (await bridge.need('subagents').listChildren(SessionId(id), signal)).length,

      'work.openLog'({ id }, { view }) {
        const child = bridge.need('agents').get(SessionId(id));
        if (!child) return { entries: [], ended: true };
        const reading = { session: child.session, reader: new LogReader(ctx, child), next: child.session.header.seedLength ?? 0 };
        readings.set(view, reading);
        return readOn(reading);
      },

      async 'work.followLog'(_, { view, signal }) {
        const reading = readings.get(view);
        if (!reading) return { entries: [], ended: true };
        const { session, next } = reading;
        if (next === session.seq && ledger.isOpen(session.id)) await once(ledger, session.id, { signal });
        await sleep(LOG_MS, undefined, { signal });
        return readOn(reading);
      },
    },

    facts({ agent }) {
      if (!isMounted()) return { work: null };
      const workflows = ledger.workflowsOf(agent);
      const members = new Set(workflows.flatMap((workflow) => [...workflow.members.values()].map(({ childId }) => childId)));
      const subagents = ledger.runsOf(agent).filter(({ info }) => !members.has(info.id));
      return { work: { workflows: workflows.length, subagents: subagents.length, jobs: liveJobs(ctx, agent).length } };
    },
  };
}
