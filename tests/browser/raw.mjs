// Speaks to dshline's own port without a browser, so that headers and frames can be wrong.
import { on, once } from 'node:events';
import { request } from 'node:http';
import { WebSocket } from 'ws';

/** Only header values: nothing is sent to these. */
export const STRANGERS = [
  { origin: 'http://127.0.0.1:1' },
  { origin: 'https://site.example' },
  { origin: 'null' },
  { host: 'site.example', origin: 'http://site.example' },
  { 'sec-fetch-site': 'cross-site' },
];

export async function statusOf(url, headers, method = 'GET') {
  const [response] = await once(request(url, { method, headers }).end(), 'response');
  return response.resume().statusCode;
}

export async function openSocket(url, token, headers) {
  const socket = new WebSocket(url, ['dshline', token].filter(Boolean), { headers: { origin: new URL(url).origin, ...headers } });
  await once(socket, 'open');
  return socket.on('error', () => {});
}

let lastId = 0;

export async function call(socket, method, params = null) {
  const id = ++lastId;
  socket.send(JSON.stringify({ type: 'call', id, method, params }));
  for await (const [batch] of on(socket, 'message', { close: ['close'] })) {
    const answer = JSON.parse(batch).find(({ data }) => data?.id === id);
    if (answer) return answer;
  }
}
