// What an unpaired tab of `dsh web` may call. The web UI's own API has no token, so these give a local program nothing new.
// A call belongs here only if that API can already do the same. Any call that is left out needs a paired tab.
import type { Calls } from '../../pkg/protocol.d.ts';

export const WEB_API_CALLS: ReadonlySet<string> = new Set<keyof Calls>([
  'ask.answer',
  'command.run',
  'key.store',
  'session.close',
  'session.interrupt',
  'session.open',
  'session.send',
  'settings.save',
]);
