// Lets browser tabs in. The server is loaded and started by the first invitation.
import type { SharePort } from '../../../pkg/protocol.d.ts';
import type { TabServer } from '../../web/tab-server.ts';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';

export function web(bridge: Bridge): Capability {
  let server: Promise<TabServer> | undefined;

  function serving(shared?: SharePort): Promise<TabServer> {
    server ??= import('../../web/tab-server.ts').then(({ TabServer }) => TabServer.start(bridge, shared)).catch((error: unknown) => {
      server = undefined;
      throw error;
    });
    return server;
  }

  return {
    calls: {
      'web.sharePort': async (shared) => void (await serving(shared)),
      'web.invite': async ({ launch, browser }, { signal }) => (await serving()).invite(launch, browser, signal),
      'web.awaitTab': async (_, { signal }) => (await server)?.site.passes.awaitUse(signal),
      'web.awaitLastTab': async () => (await server)?.site.sockets.lastQuit,
    },
  };
}
