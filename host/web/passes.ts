// Who may come in. A URL shows in the process list, so it holds a code that is good for one token and nothing else.
import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Unsent } from '../../pkg/protocol.d.ts';
import type { Invitation } from './wire.ts';

export interface Pass extends Invitation {
  keep?(unsent: Unsent): void;
}

const newSecret = () => randomBytes(16).toString('base64url');
const digest = (secret: string) => createHash('sha256').update(secret).digest();
const matches = (known: string, given: string) => timingSafeEqual(digest(known), digest(given));

export class Passes {
  #offer: { code: string; pass: Pass; gone: PromiseWithResolvers<void> } | undefined;
  readonly #issued: { token: string; pass: Pass }[] = [];

  /** Returns the code. Only the newest one is good. */
  offer(pass: Pass): string {
    this.withdraw();
    this.#offer = { code: newSecret(), pass, gone: Promise.withResolvers() };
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
    const token = newSecret();
    this.#issued.push({ token, pass: this.#offer.pass });
    this.withdraw();
    return token;
  }

  find(token: string): Pass | undefined {
    return this.#issued.find((issued) => matches(issued.token, token))?.pass;
  }
}
