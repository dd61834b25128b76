// Who may come in. A URL shows in the process list, so it holds a code that is good for one token and nothing else.
import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Unsent } from '../../pkg/protocol.d.ts';
import type { Invitation } from './wire.ts';

export interface Pass extends Invitation {
  keep?(unsent: Unsent): void;
}

export const newSecret = () => randomBytes(16).toString('base64url');
const digest = (secret: string) => createHash('sha256').update(secret).digest();
const matches = (known: string, given: string) => timingSafeEqual(digest(known), digest(given));

/** A token is a pass's id and its signature. */
export class Passes {
  #key = newSecret();
  #earlier: ((id: number) => Pass) | undefined;
  #offer: { code: string; id: number; pass: Pass; gone: PromiseWithResolvers<void> } | undefined;
  readonly #issued = new Map<number, Pass>();

  /** Also admits the tokens that another process signed with `key`. `earlier` makes the pass for each. */
  shareKey(key: string, earlier: (id: number) => Pass): void {
    this.#key = key;
    this.#earlier = earlier;
  }

  /** Returns the code. Only the newest one is good. */
  offer(pass: Pass, id = Date.now()): string {
    this.withdraw();
    this.#offer = { code: newSecret(), id, pass, gone: Promise.withResolvers() };
    return this.#offer.code;
  }

  withdraw(): void {
    this.#offer?.gone.resolve();
    this.#offer = undefined;
  }

  /** Resolves once the present code is no longer good. An abort withdraws it. */
  async awaitUse(signal: AbortSignal): Promise<void> {
    const offer = this.#offer;
    const withdraw = () => offer === this.#offer && this.withdraw();
    if (signal.aborted) withdraw();
    signal.addEventListener('abort', withdraw);
    await offer?.gone.promise;
    signal.removeEventListener('abort', withdraw);
  }

  /** Returns the token. */
  redeem(code: string): string | undefined {
    if (!this.#offer || !matches(this.#offer.code, code)) return undefined;
    const { id, pass } = this.#offer;
    this.#issued.set(id, pass);
    this.withdraw();
    return this.#tokenFor(id);
  }

  find(token: string): Pass | undefined {
    const id = Number.parseInt(token, 10);
    return matches(this.#tokenFor(id), token) ? (this.#issued.get(id) ?? this.#earlier?.(id)) : undefined;
  }

  #tokenFor(id: number): string {
    return `${id}.${createHmac('sha256', this.#key).update(String(id)).digest('base64url')}`;
  }
}
