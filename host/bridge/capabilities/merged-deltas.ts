// Harness's cost for each stream chunk grows with the log, so adjacent deltas are merged before it sees them.
import type { StreamChunk } from '@deepseek-ai/dsh-llm';
import type { SessionId } from '@deepseek-ai/dsh-session';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';
import { partsOf } from '../portions.ts';

const INTERVAL_MS = 12;

export function mergedDeltas({ ctx, hubs }: Bridge): Capability {
  /** One of our conversations, or a subagent at any depth under one. */
  function isOurs(id: SessionId | undefined): boolean {
    const header = id === undefined ? undefined : ctx.get('sessions')?.get(id)?.header;
    return header !== undefined && (hubs.has(header.id) || (header.origin === 'subagent' && isOurs(header.parentSession)));
  }

  ctx.on('llm/stream', ({ sessionId }, next) => (isOurs(sessionId) ? merge(next()) : next()));
  return {};
}

function joined(first: StreamChunk | undefined, second: StreamChunk): StreamChunk | undefined {
  if (!first || !('index' in first) || !('index' in second) || first.index !== second.index || first.type !== second.type) return undefined;
  if ('text' in first && 'text' in second) return { ...first, text: first.text + second.text };
  if (first.type !== 'tool-call-delta' || second.type !== 'tool-call-delta') return undefined;
  const sameCall = first.id === second.id && (second.name === undefined || second.name === first.name);
  return sameCall ? { ...first, argumentsDelta: first.argumentsDelta + second.argumentsDelta } : undefined;
}

/** A view draws a delta in one go, so a longer one is passed on in parts. */
function parts(chunk: StreamChunk): StreamChunk[] {
  const isText = chunk.type === 'text-delta' || chunk.type === 'reasoning-delta';
  return isText ? partsOf(chunk.text).map((text) => ({ ...chunk, text })) : [chunk];
}

/** A delta after a pause passes at once. Those that follow it closely pass together, once an interval. */
async function* merge(source: AsyncIterable<StreamChunk>): AsyncGenerator<StreamChunk> {
  const held: StreamChunk[] = [];
  let wake = () => {};
  let pause: NodeJS.Timeout | undefined;
  let ended: { error?: unknown } | undefined;

  const pump = async () => {
    // Leaving this loop closes the source, and with it the request.
    for await (const chunk of source) {
      if (ended) return;
      const whole = joined(held.at(-1), chunk);
      if (whole) held[held.length - 1] = whole;
      else held.push(chunk);
      if (!pause || !chunk.type.endsWith('-delta')) wake();
    }
  };
  void pump().then(() => ({}), (error: unknown) => ({ error })).then((end) => {
    ended = end;
    wake();
  });

  try {
    while (!ended || held.length > 0) {
      const chunk = held.shift();
      if (!chunk) {
        await new Promise<void>((resolve) => (wake = resolve));
        continue;
      }
      if (chunk.type.endsWith('-delta')) {
        pause ??= setTimeout(() => {
          pause = undefined;
          wake();
        }, INTERVAL_MS);
      }
      yield* parts(chunk);
    }
    if ('error' in ended) throw ended.error;
  } finally {
    ended ??= {};
    clearTimeout(pause);
  }
}
