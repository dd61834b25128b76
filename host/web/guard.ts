// Keeps out other machines and other sites. Harness checks neither on a plugin's routes.
import type { IncomingMessage } from 'node:http';

/** Any port, so that a forwarded one works. A rebound DNS name is none of these. */
const LOOPBACK_HOST = /^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?$/;
const LOOPBACK_PEER = /^(?:(?:::ffff:)?127\.|::1$)/;

export function isFromOwnPage({ headers, socket }: IncomingMessage): boolean {
  const { host = '', origin, 'sec-fetch-site': site = 'same-origin', 'sec-fetch-mode': mode } = headers;
  return LOOPBACK_PEER.test(socket.remoteAddress ?? '')
    && LOOPBACK_HOST.test(host)
    && (origin === undefined || origin === `http://${host}`)
    && (site === 'same-origin' || mode === 'navigate');
}

export const SAFETY_HEADERS = {
  'content-security-policy': [
    "default-src 'none'",
    "script-src 'self' 'wasm-unsafe-eval'",
    "connect-src 'self'",
    // xterm.js writes style elements.
    "style-src 'unsafe-inline'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; '),
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-store',
};
