// A view of the bridge that served this page, which goes on after a reload from where it was.
import type { Connect } from '../host/driver/link.ts';
import type { Start } from '../host/web/wire.ts';
import type { FromBridge, Unsent } from '../pkg/protocol.d.ts';
import { mount, type Mounted, type MountOptions } from './mount.ts';
import { SocketLink } from './socket-link.ts';

interface Served extends Pick<MountOptions, 'wasm'> {
  /** The path that dshline's routes are under. */
  base: string;
  start: Start;
}

export interface RemoteOptions extends Pick<MountOptions, 'view' | 'launch' | 'look'> {
  /** Tells this view's draft from those of the tab's other views. */
  place: string;
}

const FORMAT = 1;

interface Remembered {
  session?: string;
  unsent?: Unsent;
}

export async function mountRemote(element: HTMLElement, { base, start, wasm }: Served, { place, ...options }: RemoteOptions): Promise<Mounted> {
  const key = `dshline.view.${FORMAT}.${place}`;
  const remembered = JSON.parse(sessionStorage.getItem(key) ?? 'null') as Remembered | null;
  const state: Remembered = remembered ?? { unsent: start.unsent };
  const launch = { ...start.launch, ...options.launch };
  if (remembered) launch.message = undefined;
  if (state.session && options.view === 'tab') launch.open = { type: 'resume', data: state.session };

  function remember(changes: Remembered): void {
    try {
      sessionStorage.setItem(key, JSON.stringify(Object.assign(state, changes)));
    } catch {
      // The draft is past the browser's quota. The conversation is still worth finding again.
      sessionStorage.setItem(key, JSON.stringify({ session: state.session }));
    }
  }

  let link: SocketLink | undefined;
  /** Of the Harness that this view has heard from, if any. */
  let restarts: number | undefined;
  const connect: Connect = (listener) => (link = new SocketLink(base, {
    ...listener,
    receive(messages: FromBridge[]) {
      restarts ??= 0;
      for (const message of messages) {
        if (message.type !== 'opened') continue;
        remember({ session: message.data.id });
        // It may have changed while there was no link.
        if (state.unsent) link?.send({ type: 'keep', unsent: state.unsent });
      }
      listener.receive(messages);
    },
    restarted({ count }) {
      const known = restarts ?? count;
      restarts = count;
      return count !== known;
    },
    // The web UI comes back on the same port, and needs no token.
    ended: (reason) => (options.view === 'tab' ? mounted.end(reason) : listener.dropped()),
  }));
  const keep = (unsent: Unsent) => {
    remember({ unsent });
    link?.send({ type: 'keep', unsent });
  };
  remember({});
  const mounted = await mount(element, connect, { ...options, wasm, launch, env: start.env, settings: start.settings, unsent: state.unsent, keep });
  return mounted;
}
