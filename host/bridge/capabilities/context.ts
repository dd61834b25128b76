// How full the model's context is, and the entries that fill it.
import type { ContentBlock } from '@deepseek-ai/dsh-llm';
import type { SessionEvent } from '@deepseek-ai/dsh-session';
import type {} from '@deepseek-ai/dsh-token-meter';
import type { ContextEntry } from '../../../pkg/protocol.d.ts';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';

type Description = Omit<ContextEntry, 'seq' | 'place' | 'tokens'>;

export function context(bridge: Bridge): Capability {
  return {
    calls: {
      'context.entries'({ most }, { hub: { agent: { session } } }) {
        const { nodes } = bridge.need('tokenMeter').measure(session);
        const descriptions = describe(session.events);
        const entries = nodes.flatMap(({ seq, tokens }) => {
          const description = descriptions.get(seq);
          return description ? [{ seq, tokens, ...description }] : [];
        }).map((entry, index) => ({ ...entry, place: index + 1 }));
        const tokens = entries.reduce((sum, entry) => sum + entry.tokens, 0);
        return { count: entries.length, tokens, largest: entries.sort((a, b) => b.tokens - a.tokens).slice(0, most) };
      },
      'context.preview'({ seq, limit }, { hub }) {
        const text = carriedText(contentOf(hub.agent.session.events[seq]));
        return { text: text.slice(0, limit).replace(/[\ud800-\udbff]$/, ''), cut: text.length > limit };
      },
    },
    facts({ projections: { contextPressure, contextBreakdown: parts } }) {
      const tokens = contextPressure?.projectedTokens ?? contextPressure?.pressureTokens;
      return {
        context: tokens === undefined ? null : { tokens: Math.max(0, Math.round(tokens)), window: contextPressure?.contextWindow },
        contextComposition: parts && { system: parts.systemTokens, tools: parts.toolsTokens, messages: Math.max(0, parts.messageTokens) },
      };
    },
  };
}

/** Every message of the log, by its sequence number. */
function describe(events: readonly SessionEvent[]): Map<number, Description> {
  const descriptions = new Map<number, Description>();
  const tools = new Map<string, string>();
  const compactions = new Set<unknown>();
  // Some gateways number their calls afresh in every reply.
  const callKey = ({ turn, step }: { turn: number; step: number }, id: string) => `${turn} ${step} ${id}`;
  let at: { turn?: number; step?: number } = {};
  for (const event of events) {
    const { type, seq, data } = event;
    const replaced = 'surfaceOp' in event && event.surfaceOp !== 'append';
    if (type === 'step/start') at = data;
    else if (type === 'step/end') at = {};
    else if (type === 'compaction/summary') compactions.add(data.compactionId);
    else if (type === 'tool/call') tools.set(callKey(data, data.callId), data.name);
    else if (type === 'assistant/message') descriptions.set(seq, { kind: 'reply', replaced, turn: data.turn, step: data.step });
    else if (type === 'tool/result') {
      const origin = tools.get(callKey(data, data.message.source.callId));
      descriptions.set(seq, { kind: 'toolResult', origin, replaced, turn: data.turn, step: data.step });
    } else if (type === 'user/message') {
      const { source } = data;
      if (replaced && 'compactionId' in source && compactions.has(source.compactionId)) descriptions.set(seq, { kind: 'summary', replaced });
      else if (source.kind === 'user') descriptions.set(seq, { kind: 'prompt', replaced, ...at });
      else {
        const origin = ('form' in source ? source.form : undefined) ?? (source.kind === 'plugin' ? source.plugin : source.kind);
        descriptions.set(seq, { kind: 'injected', origin, replaced, ...at });
      }
    }
  }
  return descriptions;
}

function contentOf(event: SessionEvent | undefined): readonly ContentBlock[] {
  if (event?.type === 'user/message') return event.data.content;
  return event?.type === 'assistant/message' || event?.type === 'tool/result' ? event.data.message.content : [];
}

function carriedText(content: readonly ContentBlock[]): string {
  const texts = content.map((block) => {
    if (block.type === 'tool-result') return carriedText(block.content);
    if (block.type === 'tool-call') return `${block.name} ${block.arguments}`;
    return 'text' in block ? block.text : '';
  });
  return texts.filter(Boolean).join('\n\n');
}
