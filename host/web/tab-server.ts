// The loopback server behind `--web` and `/web`.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import open from 'open';
import type { BrowserStart, Launch, SharePort } from '../../pkg/protocol.d.ts';
import type { Bridge } from '../bridge/bridge.ts';
import { UnsentFile } from '../tty/unsent-file.ts';
import { Site } from './site.ts';
import { LOOPBACK } from './wire.ts';

export class TabServer {
  readonly site: Site;
  readonly #port: number;
  /** The process that the tabs' drafts belong to. */
  readonly #owner: number;

  private constructor(site: Site, port: number, owner: number) {
    this.site = site;
    this.#port = port;
    this.#owner = owner;
  }

  /** Listens on any free port, unless the launcher shares its own. */
  static async start(bridge: Bridge, shared?: SharePort): Promise<TabServer> {
    const site = new Site(bridge);
    const server = createServer((request, response) => site.request(request, response));
    server.on('upgrade', (request, socket, head) => site.upgrade(request, socket, head));
    bridge.ctx.effect(() => () => {
      // A launcher that is still there will start another Harness for the tabs.
      if (!shared || !process.connected) site.sockets.close();
      server.close();
    });
    if (!shared) {
      await once(server.listen(0, LOOPBACK), 'listening');
      server.on('error', (error) => bridge.ctx.logger.warn(error));
      return new TabServer(site, (server.address() as AddressInfo).port, process.pid);
    }
    const { port, key, pid, launch, restart } = shared;
    process.on('message', (message, connection) => message === 'connection' && connection && server.emit('connection', connection as Socket));
    site.sockets.restart = restart ?? undefined;
    site.passes.shareKey(key, (id) => ({ launch, keep: (unsent) => new UnsentFile(launch.cwd, pid, id).write(unsent) }));
    return new TabServer(site, port, pid);
  }

  /** Returns the URL. The code is in its fragment, which a browser sends nowhere. */
  invite(launch: Launch, browser: BrowserStart, signal: AbortSignal): string {
    signal.throwIfAborted();
    const id = Date.now();
    const file = new UnsentFile(launch.cwd, this.#owner, id);
    const code = this.site.passes.offer({ launch, unsent: file.adopt(), keep: (unsent) => file.write(unsent) }, id);
    const url = `http://${LOOPBACK}:${this.#port}/#${code}`;
    // The user is shown the URL either way.
    if (browser === 'automatic') open(url).catch(() => {});
    return url;
  }
}
