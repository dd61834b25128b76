// Answering calls, for the bridge and for a view's own host alike.
import type { Calls, Failure, FailureKind, FromBridge, JsonValue, ToBridge } from '../../pkg/protocol.d.ts';
import type { Handlers } from './link.ts';

export type Call = Extract<ToBridge, { type: 'call' }>;

/** A failure that the core has words for. */
export class KnownFailure extends Error {
  readonly kind: FailureKind;

  constructor(kind: FailureKind, detail: string) {
    super(detail);
    this.kind = kind;
  }
}

export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const deeper = error.cause === undefined ? '' : causeOf(error.cause);
  return error.message.includes(deeper) ? error.message : `${error.message}: ${deeper}`;
}

export function failureOf(error: unknown, otherwise: FailureKind = 'other'): Failure {
  return { kind: error instanceof KnownFailure ? error.kind : otherwise, detail: causeOf(error) };
}

export const handles = <Caller>(handlers: Handlers<Caller>, method: string): method is keyof Calls => Object.hasOwn(handlers, method);

/** Never rejects. */
export async function answer<Caller>(handlers: Handlers<Caller>, { id, method, params }: Call, caller: Caller): Promise<FromBridge> {
  try {
    if (!handles(handlers, method)) throw new KnownFailure('unavailable', method);
    // The core made the parameters from the type that the method names.
    const handler = handlers[method] as (params: unknown, caller: Caller) => unknown;
    return { type: 'reply', data: { id, value: ((await handler(params, caller)) ?? null) as JsonValue } };
  } catch (error) {
    return { type: 'failure', data: { id, failure: failureOf(error) } };
  }
}
