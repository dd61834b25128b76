// The connection between a view and the bridge, whatever carries it.
import type { Calls, FromBridge, ToBridge } from '../../pkg/protocol.d.ts';

export interface Link {
  send(message: ToBridge): void;
  close(): Promise<void>;
}

export interface LinkListener {
  receive(messages: FromBridge[]): void;
  /** Harness ended. */
  lost(reason: string): void;
  /** The link broke while Harness may be running still. The core will ask for another. */
  dropped(): void;
}

export type Connect<Made extends Link = Link> = (listener: LinkListener) => Made;

/** Makes the first link at once. It must be asked for within this turn of the event loop, before it has anything to tell. */
export function begun(connect: Connect): Connect {
  let heir: LinkListener | undefined;
  const first = connect({ receive: (messages) => heir?.receive(messages), lost: (reason) => heir?.lost(reason), dropped: () => heir?.dropped() });
  return (listener) => {
    if (heir) return connect(listener);
    heir = listener;
    return first;
  };
}

/** Answers to some of the protocol's calls. */
export type Handlers<Caller> = {
  [Method in keyof Calls]?: (params: Calls[Method]['params'], caller: Caller) => Calls[Method]['reply'] | Promise<Calls[Method]['reply']>;
};
