// The loopback server behind `--web` and `/web`.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import open from 'open';
import type { BrowserStart, Launch } from '../../pkg/protocol.d.ts';
import type { Bridge } from '../bridge/bridge.ts';
import { UnsentFile } from '../tty/unsent-file.ts';
import { Site } from './site.ts';

const LOOPBACK = '127.0.0.1';

export class TabServer {
  readonly site: Site;
  readonly #port: number;

  private constructor(site: Site, port: number) {
    this.site = site;
    this.#port = port;
  }

  static async start(bridge: Bridge, port: number): Promise<TabServer> {
    const site = new Site(bridge);
    const server = createServer((request, response) => site.request(request, response));
    server.on('upgrade', (request, socket, head) => site.upgrade(request, socket, head));
    await once(server.listen(port, LOOPBACK), 'listening');
    server.on('error', (error) => bridge.ctx.logger.warn(error));
    bridge.ctx.effect(() => () => {
      site.sockets.close();
      server.close();
    });
    return new TabServer(site, (server.address() as AddressInfo).port);
  }

  /** Returns the URL. The code is in its fragment, which a browser sends nowhere. */
  invite(launch: Launch, browser: BrowserStart, signal: AbortSignal): string {
    signal.throwIfAborted();
    const file = new UnsentFile(launch.cwd);
    const code = this.site.passes.offer({ launch, unsent: file.adopt(), keep: (unsent) => file.write(unsent) });
    const url = `http://${LOOPBACK}:${this.#port}/#${code}`;
    // The user is shown the URL either way.
    if (browser === 'automatic') open(url).catch(() => {});
    return url;
  }
}
