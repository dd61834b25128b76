// Stores unsent text, and holds on to what could not be stored.
import type { Unsent } from '../../pkg/protocol.d.ts';
import { causeOf } from '../driver/answer.ts';
import { words } from '../launcher/words.ts';

export class Keeper {
  readonly #store: (unsent: Unsent) => void;
  readonly #onFailure: (error: unknown) => void;
  #failed: { unsent: Unsent; error: unknown } | undefined;

  /** `onFailure` hears of the first in each run of failures. */
  constructor(store: (unsent: Unsent) => void, onFailure: (error: unknown) => void) {
    this.#store = store;
    this.#onFailure = onFailure;
  }

  keep(unsent: Unsent): void {
    try {
      this.#store(unsent);
      this.#failed = undefined;
    } catch (error) {
      if (!this.#failed) this.#onFailure(error);
      this.#failed = { unsent, error };
    }
  }

  /** Tries once more. Returns what to print, if the screen is the only place left for the text. */
  lastResort(): string | undefined {
    if (this.#failed) this.keep(this.#failed.unsent);
    if (!this.#failed) return undefined;
    const { unsent, error } = this.#failed;
    const texts = [...unsent.prompts.map(({ text }) => text), unsent.draft].filter(Boolean);
    return texts.length > 0 ? words.notKept(causeOf(error), texts) : undefined;
  }
}
