// A link that plays the bookmark, as the bridge would send it, and then asks the bridge for the rest only.
import type { FromBridge, OpenSession, ToBridge } from '../../pkg/protocol.d.ts';
import type { Connect, Link, LinkListener } from '../driver/link.ts';

/** Only the first link has a start of Harness to wait for with nothing shown. */
export function withBookmark(connect: Connect, home: string): Connect {
  let made = 0;
  return (listener) => (made++ === 0 ? playing(connect(listener), listener, home) : connect(listener));
}

function playing(link: Link, listener: LinkListener, home: string): Link {
  /** From the call that opens the conversation on, while the bookmark plays. */
  let held: ToBridge[] | undefined;
  let hasAsked = false;
  let resume = () => {};

  async function play(open: OpenSession): Promise<void> {
    for (const portion of await (await import('./files.ts')).readBookmark(home, open.cwd, open.target)) {
      const messages = JSON.parse(portion) as FromBridge[];
      for (const { type, data } of messages.filter((message) => 'data' in message)) {
        if (type === 'opened') open.shown = data.id;
        if (type === 'entry') open.after = data.seq;
      }
      await new Promise<void>((resolve) => {
        resume = resolve;
        listener.receive([...messages, { type: 'paused' }]);
      });
    }
  }

  function release(): void {
    for (const message of held ?? []) link.send(message);
    held = undefined;
  }

  return {
    send(message) {
      if (held) return message.type === 'resume' ? resume() : void held.push(message);
      if (hasAsked || message.type !== 'call' || message.method !== 'session.open') return link.send(message);
      hasAsked = true;
      const open = message.params as OpenSession;
      if (open.target.type === 'new') return link.send(message);
      held = [message];
      // The bridge goes on from wherever a missing or damaged bookmark stopped.
      play(open).then(release, release);
    },
    close: () => link.close(),
  };
}
