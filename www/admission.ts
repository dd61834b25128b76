// A tab's token. It is kept for this tab alone, and outlives a reload.
import { ROUTES } from '../host/web/wire.ts';

const TOKEN_KEY = 'dshline.token';

export const token = (): string => sessionStorage.getItem(TOKEN_KEY) ?? '';

export const bearer = (secret: string) => ({ authorization: `Bearer ${secret}` });

/** Trades the code in the URL's fragment, after `marker`, for a token. Resolves with whether it got one. */
export async function pair(base: string, marker: string): Promise<boolean> {
  if (!location.hash.startsWith(marker)) return false;
  const code = location.hash.slice(marker.length);
  history.replaceState(history.state, '', location.pathname + location.search);
  const response = await fetch(base + ROUTES.pair, { method: 'POST', headers: bearer(code) });
  if (response.ok) sessionStorage.setItem(TOKEN_KEY, (await response.json()) as string);
  return response.ok;
}
