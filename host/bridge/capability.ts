// The shape of a module that speaks to one part of Harness.
import type { Facts } from '../../pkg/protocol.d.ts';
import type { Handlers } from '../driver/link.ts';
import type { Hub } from './hub.ts';
import type { View } from './view.ts';

/** Null says that this Harness has no such thing. */
export type FactValues = { [Name in keyof Facts]?: Facts[Name] | null };

export interface Caller {
  view: View;
  /** The view's conversation. Reading it fails the call if none is open. */
  readonly hub: Hub;
  /** Aborts when nobody waits for the reply any longer. */
  signal: AbortSignal;
}

export interface Capability {
  calls?: Handlers<Caller>;
  /** Read after every batch of log events and at `hub.refresh()`, so it must be cheap. Only changes are sent. */
  facts?(hub: Hub): FactValues;
  /** A conversation has opened. No view joins it until this is done. */
  attach?(hub: Hub): void | Promise<void>;
  /** The conversation is about to close. What this returns runs once it has been stored. It must not reject. */
  detach?(hub: Hub): (() => Promise<void>) | undefined;
}
