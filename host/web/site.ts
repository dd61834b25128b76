// dshline's routes, on a server of its own or on the web UI's.
import { type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Bridge } from '../bridge/bridge.ts';
import { type Asset, tabAssets, webUiAssets } from './assets.ts';
import { isFromOwnPage, SAFETY_HEADERS } from './guard.ts';
import { Passes } from './passes.ts';
import { Sockets } from './sockets.ts';
import { ROUTES, type Start } from './wire.ts';

const [NOT_MODIFIED, UNAUTHORIZED, FORBIDDEN, NOT_FOUND] = [304, 401, 403, 404];

const json = (value: unknown): Asset => ({ type: 'application/json', body: JSON.stringify(value) });

export class Site {
  readonly passes = new Passes();
  readonly sockets: Sockets;
  readonly #bridge: Bridge;
  readonly #base: string;
  readonly #assets: Map<string, Asset>;
  /** The web UI's own API needs no token, so a view that is limited to that API needs none either. */
  readonly #admitsUnpaired: boolean;

  constructor(bridge: Bridge, base = '') {
    this.sockets = new Sockets(bridge);
    this.#bridge = bridge;
    this.#base = base;
    this.#admitsUnpaired = bridge.owner === 'web-ui';
    this.#assets = bridge.owner === 'web-ui' ? webUiAssets() : tabAssets();
  }

  request(request: IncomingMessage, response: ServerResponse): void {
    const answer = isFromOwnPage(request) ? this.#answer(request) : FORBIDDEN;
    if (typeof answer === 'number') return void response.writeHead(answer, SAFETY_HEADERS).end();
    const { type, body, etag } = answer;
    const headers = { ...SAFETY_HEADERS, ...(etag && { etag, 'cache-control': 'no-cache' }) };
    if (etag && request.headers['if-none-match'] === etag) response.writeHead(NOT_MODIFIED, headers).end();
    else response.writeHead(200, { ...headers, 'content-type': type, 'content-length': Buffer.byteLength(body) }).end(body);
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const refuse = (status: number) => socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
    const pass = this.passes.find(request.headers['sec-websocket-protocol']?.split(',')[1]?.trim() ?? '');
    socket.on('error', () => {});
    if (!isFromOwnPage(request) || request.headers.origin === undefined) refuse(FORBIDDEN);
    else if (this.#route(request) !== ROUTES.link) refuse(NOT_FOUND);
    else if (!pass && !this.#admitsUnpaired) refuse(UNAUTHORIZED);
    else this.sockets.accept(request, socket, head, pass);
  }

  #route({ url = '' }: IncomingMessage): string {
    return url.slice(this.#base.length).replace(/\?.*/s, '');
  }

  #answer(request: IncomingMessage): Asset | number {
    const route = this.#route(request);
    const secret = request.headers.authorization?.replace(/^Bearer /, '') ?? '';
    if (request.method === 'POST' && route === ROUTES.pair) {
      const token = this.passes.redeem(secret);
      return token === undefined ? UNAUTHORIZED : json(token);
    }
    if (request.method !== 'GET') return NOT_FOUND;
    if (route !== ROUTES.start) return this.#assets.get(route) ?? NOT_FOUND;
    const pass = this.passes.find(secret);
    if (!pass && !this.#admitsUnpaired) return UNAUTHORIZED;
    const { HOME } = process.env;
    return json({ launch: pass?.launch, unsent: pass?.unsent, env: HOME ? { HOME } : {}, settings: this.#bridge.settings } satisfies Start);
  }
}
