// Turns Harness's session events into the protocol's entries.
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type {} from '@deepseek-ai/dsh-commands';
import type {} from '@deepseek-ai/dsh-compaction';
import type { ContentBlock, LlmFailure, UserMessage } from '@deepseek-ai/dsh-llm';
import type {} from '@deepseek-ai/dsh-llm-retry';
import type { SessionEvent, TurnEndReason } from '@deepseek-ai/dsh-session';
import type {} from '@deepseek-ai/dsh-subagent';
import type {} from '@deepseek-ai/dsh-user-approval';
import type { Entry, Item, ModelError, ModelErrorKind, Passage, ShellRun, ToolCall, TurnEnd } from '../../pkg/protocol.d.ts';
import { presentCall, presentResult, textOf } from './tool-views.ts';

const ERROR_KINDS: Record<string, ModelErrorKind> = {
  AUTH: 'key',
  INVALID_CREDENTIAL: 'key',
  QUOTA: 'quota',
  RATE_LIMIT: 'rateLimit',
  SERVER: 'server',
  TRANSPORT: 'connection',
  STREAM_CLOSED: 'connection',
  TIMEOUT: 'timeout',
  LLM_STREAM_IDLE_TIMEOUT: 'timeout',
  MALFORMED_RESPONSE: 'malformed',
  EMPTY_RESPONSE: 'malformed',
  CONTEXT_WINDOW_EXCEEDED: 'contextFull',
};

export class LogReader {
  readonly #ctx: Context;
  readonly #agent: Agent | undefined;
  readonly #calls = new Map<string, ToolCall>();
  /** The first half of a character that a delta cut in two. */
  #surrogate = '';

  /** Tools are presented as `agent` sees them. */
  constructor(ctx: Context, agent: Agent | undefined) {
    this.#ctx = ctx;
    this.#agent = agent;
  }

  /** A call that has no result yet. */
  runningCall(id: string): ToolCall | undefined {
    return this.#calls.get(id);
  }

  /** The entries after `after`. Deltas are left out where the message that they became is there. */
  replay(events: readonly SessionEvent[], after = -1): Entry[] {
    const entries: Entry[] = [];
    for (const event of events) {
      const entry = this.read(event);
      if (!entry || entry.seq <= after) continue;
      while (entry.item.type === 'message' && entries.at(-1)?.item.type === 'delta') entries.pop();
      entries.push(entry);
    }
    return entries;
  }

  read(event: SessionEvent): Entry | undefined {
    // A replacement changes what the model sees, not what happened.
    if ('surfaceOp' in event && event.surfaceOp !== 'append') return undefined;
    const item = this.#item(event);
    return item && { seq: event.seq, time: event.time, item };
  }

  #item({ type, data }: SessionEvent): Item | undefined {
    switch (type) {
      case 'turn/start':
        return { type: 'turnStart', data: data.turn };
      case 'turn/end':
        this.#calls.clear();
        return { type: 'turnEnd', data: turnEnd(data.reason) };
      case 'user/message':
        return userMessage(data);
      case 'assistant/chunk': {
        const { chunk } = data;
        if (chunk.type === 'finish') this.#surrogate = '';
        if (chunk.type !== 'text-delta' && chunk.type !== 'reasoning-delta') return undefined;
        return { type: 'delta', data: { voice: chunk.type === 'text-delta' ? 'text' : 'reasoning', text: this.#whole(chunk.text) } };
      }
      case 'assistant/message': {
        const { message: { content, source }, usage } = data;
        const counts = usage && {
          uncached: usage.inputTokens,
          cacheRead: usage.cacheReadTokens ?? 0,
          cacheWrite: usage.cacheWriteTokens ?? 0,
          output: usage.outputTokens,
        };
        return { type: 'message', data: { passages: content.flatMap(passage), provider: source.provider, model: source.model, usage: counts } };
      }
      case 'llm/retry': {
        const limit = data.mode === 'normal' ? data.maxRetries : undefined;
        return { type: 'retry', data: { attempt: data.retry, limit, delay: Math.round(data.delayMs), error: modelError(data.failure) } };
      }
      case 'tool/call': {
        const call = presentCall(this.#tool(data.name), data);
        this.#calls.set(call.id, call);
        return { type: 'toolCall', data: call };
      }
      case 'tool/result': {
        const call = this.#calls.get(data.message.source.callId);
        this.#calls.delete(data.message.source.callId);
        return call && { type: 'toolResult', data: presentResult(this.#tool(call.name), call, data) };
      }
      case 'approval/decided':
        return data.outcome === 'cancelled' ? undefined : { type: 'approval', data: { allowed: data.outcome === 'allowed-once' } };
      case 'command/run':
        return { type: 'command', data: `/${data.name} ${data.args?.trim() ?? ''}`.trimEnd() };
      case 'command/done':
        // A result that points at another event is shown by that event.
        return { type: 'commandDone', data: { failed: data.kind === 'error', text: data.sourceEventSeq === undefined ? data.text : undefined } };
      case 'compaction/summary':
        return { type: 'compacted', data: { entries: data.shadowedSeqs.length, tokens: data.shadowedTokenCount, automatic: !data.sourceCommandId } };
      case 'compaction/end':
        return data.error === undefined || data.sourceCommandId ? undefined : { type: 'compactionFailed', data: data.error };
      default:
        return undefined;
    }
  }

  #tool(name: string) {
    return this.#ctx.get('tools')?.get(name, this.#agent);
  }

  #whole(delta: string): string {
    const text = this.#surrogate + delta;
    this.#surrogate = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : '';
    return text.slice(0, text.length - this.#surrogate.length);
  }
}

function userMessage({ id, source, content }: UserMessage): Item | undefined {
  // A subagent's later prompts come from its parent.
  if (source.kind === 'user' || source.kind === 'coordinator') return { type: 'prompt', data: { id, text: textOf(content) } };
  if ('shellRun' in source) return { type: 'shell', data: source.shellRun as ShellRun };
  return 'summary' in source ? { type: 'notice', data: source.summary } : undefined;
}

function passage(block: ContentBlock): Passage[] {
  return block.type === 'text' || block.type === 'reasoning' ? [{ voice: block.type, text: block.text }] : [];
}

function modelError({ code, message, status }: LlmFailure): ModelError {
  return { kind: ERROR_KINDS[code] ?? 'other', message, status };
}

function turnEnd(reason: TurnEndReason): TurnEnd {
  if (reason.kind === 'error') return { type: 'failed', data: modelError(reason.error) };
  const types = { completed: 'completed', aborted: 'cancelled', blocked: 'blocked', 'max-tokens': 'outputLimit', interrupted: 'abandoned' } as const;
  return { type: types[reason.kind] ?? 'completed' };
}
