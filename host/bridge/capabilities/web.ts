// Lets browser tabs in. The server is loaded and started by the first invitation.
import type { TabServer } from '../../web/tab-server.ts';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';

export function web(bridge: Bridge): Capability {
  let server: Promise<TabServer> | undefined;

  function serving(port: number): Promise<TabServer> {
    server ??= import('../../web/tab-server.ts').then(({ TabServer }) => TabServer.start(bridge, port)).catch((error: unknown) => {
      server = undefined;
      throw error;
    });
    return server;
  }

  return {
    calls: {
      'web.invite': async ({ launch, port, browser }, { signal }) => (await serving(port ?? 0)).invite(launch, browser, signal),
      'web.awaitTab': async (_, { signal }) => (await server)?.site.passes.awaitUse(signal),
      'web.awaitLastTab': async () => (await server)?.site.sockets.lastQuit,
    },
  };
}
