// The subagent runs and workflows that are open in this process. Harness announces them, but lists neither.
import { EventEmitter } from 'node:events';
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import { carrierKeyOf } from '@deepseek-ai/dsh-scope';
import type { Session, SessionEvent, SessionEventMap } from '@deepseek-ai/dsh-session';
import type { SubagentRunInfo } from '@deepseek-ai/dsh-subagent';
import type {} from '@deepseek-ai/dsh-tool-workflow/types';
import type {} from '@deepseek-ai/dsh-workflow';
import type { Voice, WorkflowMember, WorkflowRun } from '../../../../pkg/protocol.d.ts';

interface Tracked {
  key: number;
  /** The ledger's revision when this last changed. */
  revision: number;
}

export interface Run extends Tracked {
  info: SubagentRunInfo;
  /** The agent that delegated. */
  parent: object | undefined;
  started: number;
}

interface Workflow extends Tracked, Pick<WorkflowRun, 'name' | 'description' | 'phase' | 'log' | 'end'> {
  /** The session whose log records it. The engine's own events name none. */
  session?: Session;
  members: Map<number, WorkflowMember>;
}

export interface Step {
  streaming?: Voice;
  calls: Map<string, SessionEventMap['tool/call']>;
}

const VOICES: Record<string, Voice> = { 'reasoning-delta': 'reasoning', 'text-delta': 'text', 'tool-call-delta': 'text' };

/** Emits `change` at each revision, `membership` when the counts may differ, and a child's id at each of its events. */
export class Ledger extends EventEmitter {
  revision = 0;
  /** By the child's id. */
  readonly #runs = new Map<string, Run>();
  readonly #workflows = new Map<string, Workflow>();
  readonly #steps = new WeakMap<Session, Step>();

  constructor(ctx: Context) {
    super();
    this.setMaxListeners(0);
    const started = (info: SubagentRunInfo, parent: object | undefined) => {
      this.#runs.set(info.id, { ...this.#track(), info, parent, started: Date.now() });
      this.#recount(parent);
    };
    ctx.on('subagent/start', function (info) {
      started(info, carrierKeyOf(this));
    });
    ctx.on('subagent/end', ({ id, runId }) => {
      const run = this.#runs.get(id);
      if (run?.info.runId === runId) this.#runs.delete(id);
      this.#recount(run?.parent);
      this.emit(id);
    });
    for (const event of ['agent/status', 'agent/disposed'] as const) {
      ctx.on(event, ({ agent }: { agent: Agent }) => this.#touch(this.#runs.get(agent.id)));
    }
    ctx.on('workflow/start', ({ id, meta }) => this.#amend(this.#workflow(id, meta.name), { description: meta.description }));
    ctx.on('workflow/phase', ({ id }, phase) => this.#amend(this.#workflows.get(id), { phase }));
    ctx.on('workflow/log', ({ id }, log) => this.#amend(this.#workflows.get(id), { log }));
    ctx.on('workflow/end', ({ id }, { stopReason }) => {
      const workflow = this.#workflows.get(id);
      this.#amend(workflow, { end: stopReason === 'error' ? 'failed' : stopReason });
      if (!workflow?.session) this.#workflows.delete(id);
    });
    ctx.on('session/event', (session, event) => {
      this.#record(session, event);
      if (session.header.origin === 'subagent') this.#follow(session, event);
    });
    ctx.get('jobs')?.onJobsChanged(() => this.#recount());
  }

  isOpen(childId: string): boolean {
    return this.#runs.has(childId);
  }

  runsOf(agent: Agent): Run[] {
    return [...this.#runs.values()].filter(({ parent }) => parent === agent);
  }

  workflowsOf(agent: Agent): Workflow[] {
    return [...this.#workflows.values()].filter(({ session }) => session === agent.session);
  }

  stepOf(session: Session): Step {
    const step = this.#steps.get(session) ?? { calls: new Map() };
    this.#steps.set(session, step);
    return step;
  }

  #track(): Tracked {
    this.revision++;
    return { key: this.revision, revision: this.revision };
  }

  #touch(changed: Tracked | undefined): void {
    if (!changed) return;
    changed.revision = ++this.revision;
    this.emit('change');
  }

  /** A parent that is itself a subagent shows how many children it has. */
  #recount(parent?: object): void {
    if (parent && 'id' in parent) this.#touch(this.#runs.get(String(parent.id)));
    this.revision++;
    this.emit('change');
    this.emit('membership');
  }

  #workflow(id: string, name: string): Workflow {
    const workflow = this.#workflows.get(id) ?? { ...this.#track(), name, members: new Map() };
    this.#workflows.set(id, workflow);
    return workflow;
  }

  #amend(workflow: Workflow | undefined, changes: Partial<Workflow>): void {
    this.#touch(workflow && Object.assign(workflow, changes));
  }

  #record(session: Session, { type, data }: SessionEvent): void {
    switch (type) {
      case 'tool-workflow/run-start':
        return this.#amend(this.#workflow(data.runId, data.name), { session });
      case 'tool-workflow/agent-start': {
        const workflow = this.#workflows.get(data.runId);
        workflow?.members.set(data.seq, { label: data.label, phase: data.phase, childId: data.childId });
        return this.#touch(workflow);
      }
      case 'tool-workflow/agent-end': {
        const workflow = this.#workflows.get(data.runId);
        const member = workflow?.members.get(data.seq);
        if (member) member.end = data.outcome;
        return this.#touch(workflow);
      }
      case 'tool-workflow/run-end':
        this.#workflows.delete(data.runId);
        return this.#recount();
    }
  }

  /** A chunk counts as a change only when the voice changes. */
  #follow(session: Session, { type, data }: SessionEvent): void {
    const step = this.stepOf(session);
    const before = step.streaming;
    if (type === 'assistant/chunk') step.streaming = data.chunk.type === 'finish' ? undefined : (VOICES[data.chunk.type] ?? before);
    if (type === 'tool/call') step.calls.set(data.callId, data);
    if (type === 'tool/result') step.calls.delete(data.message.source.callId);
    if (type === 'turn/end') this.#steps.delete(session);
    if (type !== 'assistant/chunk' || step.streaming !== before) this.#touch(this.#runs.get(session.id));
    this.emit(session.id);
  }
}

const ledgers = new WeakMap<Context, Ledger>();

export function ledgerOf(ctx: Context): Ledger {
  const ledger = ledgers.get(ctx) ?? new Ledger(ctx);
  ledgers.set(ctx, ledger);
  return ledger;
}
