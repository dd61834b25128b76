// A Chat Completions endpoint on loopback that streams scripted replies at a model's pace.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Message {
  role: string;
  content: unknown;
  tool_calls?: unknown[];
}

export interface Reply {
  reasoning?: string;
  text: string;
  call?: { name: string; args: object };
}

type Script = (messages: Message[]) => Reply;

const WORD_GAP_MS = 14;
const CHARACTERS_A_TOKEN = 4;

export async function serveModel(script: Script): Promise<{ url: string; close(): void }> {
  const server = createServer((request, response) => void answer(request, response, script).catch(() => response.destroy()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    close: () => server.close().closeAllConnections(),
  };
}

async function answer(request: IncomingMessage, response: ServerResponse, script: Script): Promise<void> {
  const body = (await json(request)) as { messages: Message[]; tools?: unknown[] };
  // Only the requests for a title or a summary come without tools.
  const reply = body.tools?.length ? script(body.messages) : { text: 'A scripted tour' };
  const send = (delta: object, finish_reason: string | null = null, usage?: object) =>
    response.write(`data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason }], usage })}\n\n`);

  response.writeHead(200, { 'content-type': 'text/event-stream' });
  for (const [field, text = ''] of Object.entries({ reasoning_content: reply.reasoning, content: reply.text })) {
    for (const word of text.match(/\S+\s*/g) ?? []) {
      if (response.destroyed) return;
      send({ [field]: word });
      await sleep(WORD_GAP_MS);
    }
  }
  if (reply.call) {
    const call = { name: reply.call.name, arguments: JSON.stringify(reply.call.args) };
    send({ tool_calls: [{ index: 0, id: `call_${randomUUID()}`, type: 'function', function: call }] });
  }
  send({}, reply.call ? 'tool_calls' : 'stop', { prompt_tokens: tokensIn(body), completion_tokens: tokensIn(reply) });
  response.end('data: [DONE]\n\n');
}

const tokensIn = (value: object) => Math.ceil(JSON.stringify(value).length / CHARACTERS_A_TOKEN);
