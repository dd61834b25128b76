// Creates, reopens and retires the agent behind a conversation, under its lock.
import { randomUUID } from 'node:crypto';
import { rm, rmdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Context } from '@deepseek-ai/cordis';
import { type Agent, type AgentHandle, installModelSelection, type ModelSelection, type ModelSelectionRef } from '@deepseek-ai/dsh-agent';
import type {} from '@deepseek-ai/dsh-agent-default-model';
import { resolveSessionPreset } from '@deepseek-ai/dsh-agent-presets';
import type {} from '@deepseek-ai/dsh-goal';
import { type Session, type SessionEvent, SessionId } from '@deepseek-ai/dsh-session';
import { causeOf, KnownFailure } from '../driver/answer.ts';
import type { Bridge } from './bridge.ts';
import { mountPreset } from './capabilities/presets/mount.ts';
import { lockLineage } from './lock-lineage.ts';
import { lockSession } from './lock.ts';
import { lastActivity, logPathOf } from './stored.ts';
import { borrowConversation, createInWebUi } from './web-ui-conversation.ts';

export interface Conversation {
  agent: Agent;
  /** The model of the next step. */
  selection: ModelSelectionRef;
  /** Ends the running turn, if this process is the one to decide that. */
  stop(): Promise<void>;
  release(): Promise<void>;
}

const newId = () => SessionId(`session-${randomUUID()}`);

export async function createConversation(bridge: Bridge, cwd: string): Promise<Conversation> {
  if (bridge.owner === 'web-ui') return createInWebUi(bridge, cwd);
  const sessionId = newId();
  const meta = { cwd, agentPreset: bridge.ctx.get('agentPresets')?.defaultId };
  return start(bridge, () => lockSession(sessionId), (options) => bridge.need('agents').create({ sessionId, meta, ...options }));
}

/** `seed` is the start of the parent's log, through the end of a turn. */
export function forkConversation(bridge: Bridge, parent: Session, seed: SessionEvent[]): Promise<Conversation> {
  const sessionId = newId();
  const meta = { cwd: parent.header.cwd, agentPreset: resolveSessionPreset(parent), parentSession: parent.id };
  const history = seed.length > 0 ? { seed, meta: { ...meta, seedLength: seed.length } } : { meta };
  return start(bridge, () => lockSession(sessionId), (options) => bridge.need('agents').create({ sessionId, ...history, ...options }));
}

export async function resumeConversation(bridge: Bridge, id: string): Promise<Conversation> {
  if (bridge.owner === 'web-ui') return borrowConversation(bridge, id);
  const persistence = bridge.need('sessionPersistence');
  try {
    return await start(bridge, () => lockLineage(persistence, id), (options) => bridge.need('agents').resume({ resumeSessionId: SessionId(id), ...options }));
  } catch (error) {
    if (error instanceof KnownFailure) throw error;
    // Harness gives no error code, so ask it whether there is a log at all.
    const missing = await persistence.readRaw(SessionId(id)).then((log) => log === undefined, () => false);
    throw missing ? new KnownFailure('sessionMissing', id) : new KnownFailure('sessionUnreadable', causeOf(error));
  }
}

/** An armed goal would start the next round by itself. */
export function cancel(ctx: Context, agent: Agent): void {
  const goals = ctx.get('goals');
  const goal = goals?.get(agent);
  if (goal?.phase === 'active' && goal.activation === 'armed') goals?.pause(agent, { id: goal.id, revision: goal.revision });
  agent.cancel({ kind: 'user' });
}

export async function flush(bridge: Bridge, session: Session): Promise<void> {
  await bridge.need('sessions').flush(session).catch((error: unknown) => {
    throw new KnownFailure('notSaved', causeOf(error));
  });
}

type Begin = (options: { agentOptions: Omit<ModelSelection, 'reasoningEffort'>; setup(agentCtx: Context): Promise<void> }) => Promise<AgentHandle>;

type Unlock = () => void;

async function start(bridge: Bridge, lock: () => Unlock | Promise<Unlock>, begin: Begin): Promise<Conversation> {
  const { ctx } = bridge;
  const usual = bridge.need('agentDefaultModel').currentSelection();
  const selection: ModelSelectionRef = { current: usual, assembled: undefined };
  const setup = async (agentCtx: Context) => {
    const session = agentCtx.agent?.session;
    selection.current = (session && loggedSelection(ctx, session)) ?? usual;
    installModelSelection(agentCtx, selection);
    await mountPreset(ctx, agentCtx);
  };
  const unlock = await lock();
  const { agent, dispose } = await begin({ agentOptions: { provider: usual.provider, model: usual.model }, setup }).catch((error: unknown) => {
    unlock();
    throw error;
  });
  // Prompts that were queued when Harness was killed come back in the inbox, and must not go out with the next one.
  for (const { id: stale, source } of [...agent.inbox.nextTurn, ...agent.inbox.nextStep]) {
    if (source.kind === 'user') agent.inbox.remove(stale);
  }
  return {
    agent,
    selection,
    async stop() {
      // An armed goal would start another round, or be stored as paused by the user.
      ctx.get('goals')?.disarm(agent);
      agent.cancel({ kind: 'user' });
      await agent.whenIdle();
    },
    async release() {
      try {
        await flush(bridge, agent.session).finally(dispose);
        if (lastActivity(agent.session.events) === undefined) await discard(ctx, agent.session);
      } finally {
        unlock();
      }
    },
  };
}

/** A reopened conversation stays on its model, while that route exists. */
function loggedSelection(ctx: Context, session: Session): ModelSelection | undefined {
  const header = session.requestHeader();
  if (!header || !ctx.get('llm')?.listProviders().some(({ id }) => id === header.config.provider)) return undefined;
  const { provider, model, reasoningEffort } = header.config;
  return { provider, model, ...(reasoningEffort !== undefined && !header.adapterDefaults?.reasoningEffort && { reasoningEffort }) };
}

/** Harness stores even a conversation in which nothing happened, and every launch would leave one. */
async function discard(ctx: Context, session: Session): Promise<void> {
  const log = logPathOf(ctx, session);
  if (!log) return;
  await rm(log, { force: true });
  await rmdir(dirname(log)).catch(() => {});
}
