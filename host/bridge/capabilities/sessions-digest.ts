// What the browser needs of one log: its outline, and the text of what was said.
import type { SessionEvent, SessionHeader } from '@deepseek-ai/dsh-session';
import type {} from '@deepseek-ai/dsh-session-title';
import type { SessionMatches, SessionSpeaker } from '../../../pkg/protocol.d.ts';
import { lastActivity } from '../stored.ts';

const MAX_TITLE_LENGTH = 200;
/** Kept on each side of a match. It is more than a view quotes, even of characters that take two code units. */
const CONTEXT_LENGTH = 320;

export interface Outline {
  header: SessionHeader;
  title?: string;
  active?: number;
  events: number;
}

interface Saying {
  seq: number;
  time: number;
  speaker: SessionSpeaker;
  text: string;
}

export interface Digest {
  outline: Outline;
  sayings: Saying[];
}

const oneLine = (text: string) => text.replace(/\s+/g, ' ').toWellFormed();

export async function digest(header: SessionHeader, events: readonly SessionEvent[]): Promise<Digest> {
  const { extractSessionEventText } = await import('@deepseek-ai/dsh-session-query');
  const sayings: Saying[] = [];
  for (const event of events) {
    const speaker = speakerOf(event);
    if (!speaker) continue;
    // Harness's text of a reply includes its tool calls, which are events of their own as well.
    const text = event.type === 'assistant/message'
      ? event.data.message.content.flatMap((block) => (block.type === 'text' ? [block.text] : [])).join('\n')
      : extractSessionEventText(event);
    if (text) sayings.push({ seq: event.seq, time: event.time, speaker, text });
  }
  const title = events.findLast((event) => event.type === 'session/title')?.data.title ?? sayings.find(({ speaker }) => speaker === 'user')?.text;
  const outline = { header, title: title && oneLine(title.slice(0, MAX_TITLE_LENGTH)), active: lastActivity(events), events: events.length };
  return { outline, sayings };
}

/** What plugins inject is left out: the same instructions would match in every conversation. */
function speakerOf(event: SessionEvent): SessionSpeaker | undefined {
  if ('surfaceOp' in event && event.surfaceOp !== 'append') return undefined;
  switch (event.type) {
    case 'user/message': return event.data.source.kind === 'user' ? 'user' : undefined;
    case 'assistant/message': return 'agent';
    case 'tool/call':
    case 'tool/result': return 'tool';
    default: return undefined;
  }
}

export function matchesIn(sayings: Saying[], pattern: RegExp, skip: number, take: number): SessionMatches {
  const matches: SessionMatches = { count: 0, excerpts: [] };
  for (const { text, ...saying } of sayings) {
    const found = pattern.exec(text);
    if (!found || matches.count++ < skip || matches.excerpts.length >= take) continue;
    const end = found.index + found[0].length;
    const [before, after] = [text.slice(Math.max(0, found.index - CONTEXT_LENGTH), found.index), text.slice(end, end + CONTEXT_LENGTH)];
    matches.excerpts.push({ ...saying, before: oneLine(before), found: oneLine(found[0]), after: oneLine(after) });
  }
  return matches;
}
