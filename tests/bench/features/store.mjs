// Writes conversations straight into Harness's store, where holding them would take minutes.
// The streamed chunks are left out: a replay uses the messages that they became.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zstdCompressSync } from 'node:zlib';

const MODEL = { kind: 'model', provider: 'deepseek-official', model: 'deepseek-v4-flash' };
const USAGE = { inputTokens: 200, outputTokens: 100, cacheReadTokens: 800 };
const COMMAND = JSON.stringify({ command: 'cat build.log', description: 'Read the log' });

const plain = (text) => [{ type: 'text', text }];

/** A turn is `{ prompts, output, reply }`. With `output`, a command that printed it runs before the reply. */
function eventsOf(turns, title) {
  const events = [];
  const time = Date.now() - 3_600_000;
  const log = (type, data, more) => events.push({ type, seq: events.length, time, data, ...more });
  const say = (type, data, sourceEventSeqs) => log(type, data, { sourceEventSeqs, surfaceOp: 'append' });
  const message = (role, source, content) => ({ id: `message-${events.length}`, role, source, content });

  for (const [index, { prompts, output, reply }] of turns.entries()) {
    const at = { turn: index + 1, step: 1 };
    const answer = (content) => say('assistant/message', { ...at, message: message('assistant', MODEL, content), usage: USAGE });
    log('turn/start', { turn: at.turn });
    log('step/start', { ...at });
    for (const prompt of prompts) say('user/message', message('user', { kind: 'user' }, plain(prompt)));
    if (output !== undefined) {
      const callId = `stored-${at.turn}`;
      const result = [{ type: 'tool-result', toolCallId: callId, content: plain(output), isError: false }];
      answer([{ type: 'tool-call', id: callId, name: 'bash', arguments: COMMAND }]);
      log('tool/call', { ...at, callId, name: 'bash', arguments: COMMAND });
      say('tool/result', { ...at, message: message('user', { kind: 'tool', callId }, result) }, [events.length - 1]);
      log('step/end', { ...at });
      at.step += 1;
      log('step/start', { ...at });
    }
    answer(plain(reply));
    log('step/end', { ...at });
    log('turn/end', { turn: at.turn, reason: { kind: 'completed' } });
  }
  log('session/title', { title, messageSeqs: [2], source: { kind: 'fallback' } });
  return events;
}

/** Returns the conversation's id. */
export function store(world, turns, { id = 'stored', title = 'Stored', cwd = world.cwd } = {}) {
  const header = { type: 'session', version: 0, id, createdAt: Date.now() - 3_600_000, cwd, delegationDepth: 0, agentPreset: 'standard' };
  const frame = (records) => zstdCompressSync(records.map((record) => `${JSON.stringify(record)}\n`).join(''));
  // Harness appends a frame at each checkpoint; here, one for each turn.
  const frames = [[header], []];
  for (const event of eventsOf(turns, title)) {
    if (frames.at(-1).at(-1)?.type === 'turn/end') frames.push([]);
    frames.at(-1).push(event);
  }
  const folder = join(world.dshHome, 'sessions', `-${cwd.replaceAll('/', '-')}--`, id);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'session.jsonl.zstd'), Buffer.concat(frames.map(frame)));
  return id;
}
