// Harness's jobs and subagents in the protocol's shapes.
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type {} from '@deepseek-ai/dsh-jobs';
import type { SessionEventMap } from '@deepseek-ai/dsh-session';
import type { ProjectionSnapshot } from '@deepseek-ai/dsh-session-projection';
import type {} from '@deepseek-ai/dsh-token-meter';
import type { BackgroundJob, ModelChoice, SubagentAgent, SubagentCall, SubagentRun } from '../../../../pkg/protocol.d.ts';
import { roleOf } from '../roles/spawn.ts';
import type { Ledger, Run } from './ledger.ts';

/** A title can be a whole script, and a row shows only its start. */
const MAX_TITLE_LENGTH = 400;

export function liveJobs(ctx: Context, agent: Agent): BackgroundJob[] {
  const live = ctx.get('jobs')?.list(agent).filter(({ status }) => status === 'running' || status === 'stopping') ?? [];
  return live.map(({ id, kind, label, status, detail, startedAt, ownerSession }) => (
    { id, kind, label: brief(label), stopping: status === 'stopping', detail, started: startedAt, owner: ownerSession }
  ));
}

export function describeRun(ctx: Context, ledger: Ledger, { key, info, started }: Run): SubagentRun {
  const child = info.local ? ctx.get('agents')?.get(info.id) : undefined;
  const projections = (child && ctx.get('sessionProjections')?.snapshot(child.session).values) ?? {};
  // A fork's log begins with its parent's, so the child's own descriptor is the last.
  const descriptor = projections.subagent ?? child?.session.events.findLast((event) => event.type === 'subagent/descriptor')?.data;
  return {
    key,
    id: info.id,
    runId: info.runId,
    backend: info.provider,
    started,
    label: descriptor?.label,
    mode: descriptor && (descriptor.mode === 'continuable' ? 'continuable' : 'oneShot'),
    role: child && roleOf(child),
    resident: ctx.get('sessions')?.get(info.id) !== undefined,
    local: info.local,
    agent: child && describeChild(ctx, ledger, child, projections),
  };
}

function describeChild(ctx: Context, ledger: Ledger, child: Agent, { subagentTiming: timing, tokenUsage }: ProjectionSnapshot['values']): SubagentAgent {
  const { streaming, calls } = ledger.stepOf(child.session);
  const call = [...calls.values()].at(-1);
  const usage = child.session.header.seedLength ? undefined : tokenUsage;
  return {
    running: child.status === 'running',
    streaming,
    call: call && describeCall(ctx, child, call),
    route: routeOf(child),
    timing: timing && { settled: timing.settledMs, open: timing.active && [timing.active.since, timing.active.through] },
    usage: usage && { uncached: usage.uncachedInputTokens, cacheRead: usage.cacheReadTokens, cacheWrite: usage.cacheWriteTokens, output: usage.outputTokens },
    liveChildren: ledger.runsOf(child).length,
  };
}

function routeOf({ session, options }: Agent): ModelChoice | undefined {
  // A fork inherits its parent's request header along with the history.
  const inherited = session.header.seedLength ?? 0;
  const hasAsked = inherited === 0 || (session.events.findLast(({ type }) => type === 'request/header')?.seq ?? -1) >= inherited;
  const config = hasAsked ? session.requestHeader()?.config : undefined;
  const { provider, model } = config ?? options;
  return provider && model ? { provider, model, effort: config?.reasoningEffort } : undefined;
}

function describeCall(ctx: Context, child: Agent, call: SessionEventMap['tool/call']): SubagentCall {
  try {
    const view = ctx.get('tools')?.get(call.name, child)?.presentCall?.(JSON.parse(call.arguments));
    if (view?.card === 'terminal') return { kind: 'execute', title: brief(view.title) };
    if (view) return { kind: view.card === 'diff' ? 'edit' : (view.kind ?? 'other'), title: brief(view.title), path: view.locations?.[0]?.path.toWellFormed() };
  } catch {
    // The arguments are the model's, and may be anything.
  }
  return { kind: 'other' };
}

const brief = (text: string) => text.slice(0, MAX_TITLE_LENGTH).toWellFormed();
