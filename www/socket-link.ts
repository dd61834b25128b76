// The link to a bridge over a WebSocket. It holds messages until it is connected, and tries for as long as that takes.
import type { Link, LinkListener } from '../host/driver/link.ts';
import { CLOSE_CODES, type FromPage, MAX_FRAME_BYTES, ROUTES, type Start, SUBPROTOCOL, type ToPage } from '../host/web/wire.ts';
import type { Restart } from '../pkg/protocol.d.ts';
import { bearer, token } from './admission.ts';
import { words } from './words.ts';

const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 3000;

/** The server is there, and will not have this tab. */
export class NotAdmitted extends Error {}

export async function fetchStart(base: string): Promise<Start> {
  const response = await fetch(base + ROUTES.start, { headers: bearer(token()) });
  if (response.status === 401 || response.status === 403) throw new NotAdmitted(response.status === 401 ? words.notAdmitted : words.notLocal);
  return (await response.json()) as Start;
}

export interface SocketListener extends LinkListener {
  /** There is nothing to reconnect to. */
  ended(reason: string): void;
  /** Harness has been restarted. Returns whether that is news, which ends this link. */
  restarted?(restart: Restart): boolean;
}

export class SocketLink implements Link {
  readonly #base: string;
  readonly #listener: SocketListener;
  #socket: WebSocket;
  #held: string[] = [];
  #retryMs = FIRST_RETRY_MS;
  #closed = false;

  constructor(base: string, listener: SocketListener) {
    this.#base = base;
    this.#listener = listener;
    this.#socket = this.#connect();
  }

  send(message: FromPage): void {
    const frame = JSON.stringify(message);
    const isOpen = this.#socket.readyState === WebSocket.OPEN;
    // A UTF-16 unit takes three bytes at most, so few frames need measuring.
    if (frame.length * 3 > MAX_FRAME_BYTES && new Blob([frame]).size > MAX_FRAME_BYTES) this.#refuse(message);
    else if (isOpen) this.#socket.send(frame);
    else if (message.type !== 'keep') this.#held.push(frame);
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#socket.close(CLOSE_CODES.quit);
  }

  #refuse(message: FromPage): void {
    if (message.type !== 'call') return;
    const failure = { kind: 'other', detail: words.tooLarge(MAX_FRAME_BYTES / 2 ** 20) } as const;
    queueMicrotask(() => this.#listener.receive([{ type: 'failure', data: { id: message.id, failure } }]));
  }

  #connect(): WebSocket {
    const url = new URL(this.#base + ROUTES.link, location.href).href.replace(/^http/, 'ws');
    const socket = new WebSocket(url, [SUBPROTOCOL, token()].filter(Boolean));
    let opened = false;
    socket.onopen = () => {
      opened = true;
      for (const frame of this.#held.splice(0)) socket.send(frame);
    };
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const frame = JSON.parse(data) as ToPage;
      if (Array.isArray(frame)) return this.#listener.receive(frame);
      if (!this.#listener.restarted?.(frame)) return;
      this.#closed = true;
      socket.close(CLOSE_CODES.outdated);
      this.#listener.lost(frame.cause);
    };
    socket.onclose = ({ code }) => {
      if (this.#closed) return;
      if (code === CLOSE_CODES.ended) this.#listener.ended(words.ended);
      else if (opened) this.#listener.dropped();
      else void this.#retry();
    };
    return socket;
  }

  /** A browser hides why a socket was refused, so the server is asked. */
  async #retry(): Promise<void> {
    const failure = await fetchStart(this.#base).catch((error: unknown) => error);
    if (failure instanceof NotAdmitted) return this.#listener.ended(failure.message);
    await new Promise((resolve) => setTimeout(resolve, this.#retryMs));
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
    if (!this.#closed) this.#socket = this.#connect();
  }
}
