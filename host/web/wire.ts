// What a page and the server agree on, besides the core's protocol.
import type { FromBridge, Launch, Restart, Setup, ToBridge, Unsent } from '../../pkg/protocol.d.ts';

export const LOOPBACK = '127.0.0.1';
export const WEB_UI_BASE = '/dshline';
/** Comes before the code in a link that pairs a tab of the web UI. */
export const PAIRING_FRAGMENT = '#dshline=';

/** The first two take a bearer secret: the code and the token. The socket names the token as its second subprotocol. */
export const ROUTES = { pair: '/pair', start: '/start', link: '/link' };
export const SUBPROTOCOL = 'dshline';

/** Twice the largest paste. */
export const MAX_FRAME_BYTES = 64 * 1024 * 1024;

export const CLOSE_CODES = { quit: 1000, malformed: 1008, ended: 4000, outdated: 4001 };

/** A restarted Harness first says that it is one. */
export type ToPage = FromBridge[] | Restart;

export type FromPage = ToBridge | { type: 'keep'; unsent: Unsent };

/** What a code admits a tab to. A tab of the web UI chooses for itself. */
export interface Invitation {
  launch?: Launch;
  unsent?: Unsent;
}

export type Start = Invitation & Pick<Setup, 'env' | 'settings'>;
