// Makes a view of each admitted socket.
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import z from '@deepseek-ai/schemastery';
import { type WebSocket, WebSocketServer } from 'ws';
import type { FromBridge, Restart } from '../../pkg/protocol.d.ts';
import type { Bridge } from '../bridge/bridge.ts';
import type { Hub } from '../bridge/hub.ts';
import type { View } from '../bridge/view.ts';
import { failureOf } from '../driver/answer.ts';
import type { Pass } from './passes.ts';
import { CLOSE_CODES, type FromPage, MAX_FRAME_BYTES, SUBPROTOCOL } from './wire.ts';

/** A page that is this far behind is cut off. It catches up from the log when it reconnects. */
const MAX_UNREAD_BYTES = 16 * 1024 * 1024;

const [id, text] = [z.natural().required(), z.string().required()];
const frame = (type: FromPage['type'], fields: Record<string, z>) => z.object({ type: z.const(type).required(), ...fields });
const checkFrame = z.union([
  frame('call', { id, method: text }),
  frame('cancel', { id }),
  frame('resume', {}),
  frame('keep', { unsent: z.object({ draft: text, prompts: z.array(z.object({ id: text, text })) }).required() }),
]).required();

export class Sockets {
  restart: Restart | undefined;
  readonly #bridge: Bridge;
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: MAX_FRAME_BYTES, handleProtocols: () => SUBPROTOCOL });
  /** A view that has lost its socket holds its conversation open, until a tab comes back to it. */
  readonly #parked = new Map<Hub, View>();
  readonly #lastQuit = Promise.withResolvers<void>();

  constructor(bridge: Bridge) {
    this.#bridge = bridge;
  }

  get lastQuit(): Promise<void> {
    return this.#lastQuit.promise;
  }

  accept(request: IncomingMessage, stream: Duplex, head: Buffer, pass: Pass | undefined): void {
    this.#server.handleUpgrade(request, stream, head, (socket) => this.#serve(socket, pass));
  }

  close(): void {
    for (const socket of this.#server.clients) socket.close(CLOSE_CODES.ended);
  }

  #serve(socket: WebSocket, pass: Pass | undefined): void {
    if (this.restart) socket.send(JSON.stringify(this.restart));
    // One batch may be a whole log, which is not the page's fault.
    let largest = 0;
    const deliver = (messages: FromBridge[]) => {
      if (socket.readyState !== socket.OPEN) return;
      if (socket.bufferedAmount > MAX_UNREAD_BYTES + largest) return socket.terminate();
      const batch = Buffer.from(JSON.stringify(messages));
      largest = Math.max(largest, batch.length);
      socket.send(batch, { binary: false });
      if (view.hub) this.#unpark(view.hub);
    };
    const view = this.#bridge.addView(deliver, pass ? 'full' : 'web-api');

    let keep = pass?.keep;
    let hasLeft = false;
    socket.on('message', (data: Buffer) => {
      const message = parse(data);
      if (!message || socket.readyState !== socket.OPEN) return socket.close(CLOSE_CODES.malformed);
      hasLeft ||= message.type === 'call' && message.method === 'session.close';
      if (message.type !== 'keep') return view.receive(message);
      try {
        keep?.(message.unsent);
      } catch (error) {
        keep = undefined;
        view.send({ type: 'problem', data: failureOf(error, 'draftNotKept') });
      }
    });
    // ws closes the socket itself after a bad or oversized frame.
    socket.on('error', () => {});
    socket.on('close', (code) => {
      // A page whose core has crashed closes its socket too, but stays in its conversation, and will be reloaded.
      const hasQuit = code === CLOSE_CODES.quit && (hasLeft || !view.hub);
      this.#park(view);
      if (hasQuit && this.#server.clients.size === 0) this.#lastQuit.resolve();
    });
  }

  /** The web UI keeps its conversations open by itself. */
  #park(view: View): void {
    if (!view.hub || this.#parked.has(view.hub) || this.#bridge.owner === 'web-ui') return void view.close();
    view.abortCalls();
    this.#parked.set(view.hub, view);
  }

  #unpark(hub: Hub): void {
    void this.#parked.get(hub)?.close();
    this.#parked.delete(hub);
  }
}

function parse(data: Buffer): FromPage | undefined {
  try {
    return checkFrame(JSON.parse(data.toString())) as FromPage;
  } catch {
    return undefined;
  }
}
