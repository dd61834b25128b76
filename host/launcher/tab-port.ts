// The port of `--web`. The launcher holds it from start to end, and Harness gets only its connections: if it were free
// during a restart, a command that the agent left running could take it, and be sent a tab's token.
import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { LOOPBACK } from '../web/wire.ts';

/** Resolves once the connection is in other hands. */
type Taker = (connection: Socket) => Promise<unknown>;

export class TabPort {
  readonly #server = createServer({ pauseOnConnect: true }, (connection) => this.#accept(connection));
  readonly #held = new Set<Socket>();
  #taker: Taker | undefined;

  /** Resolves with the port's number. */
  async listen(port = 0): Promise<number> {
    await once(this.#server.listen(port, LOOPBACK), 'listening');
    // A connection that could not be accepted is tried again by its tab.
    this.#server.on('error', () => {});
    return (this.#server.address() as AddressInfo).port;
  }

  handTo(taker: Taker): void {
    this.#taker = taker;
    for (const connection of this.#held) this.#accept(connection);
  }

  /** Drops the connections that were on their way. New ones wait for the next taker. */
  pause(): void {
    this.#taker = undefined;
    for (const connection of this.#held) this.#release(connection);
  }

  close(): void {
    this.pause();
    this.#server.close();
  }

  #accept(connection: Socket): void {
    this.#held.add(connection);
    void this.#taker?.(connection).then(() => this.#release(connection));
  }

  #release(connection: Socket): void {
    this.#held.delete(connection);
    connection.destroy();
  }
}
