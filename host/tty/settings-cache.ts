// A copy of the settings, so that the first frame has the user's theme before Harness has started.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { JsonValue } from '../../pkg/protocol.d.ts';
import type { Connect } from '../driver/link.ts';
import { cacheDir } from '../paths.ts';

const FORMAT = 1;

export class SettingsCache {
  readonly #path = join(cacheDir(), 'settings.json');
  value: JsonValue = null;

  constructor() {
    try {
      const { format, settings } = JSON.parse(readFileSync(this.#path, 'utf8')) as { format: number; settings: JsonValue };
      if (format === FORMAT) this.value = settings;
    } catch {
      // Without a copy, the defaults hold for the first second.
    }
  }

  /** A link that keeps the copy current. */
  watching(connect: Connect): Connect {
    return (listener) => connect({
      ...listener,
      receive: (messages) => {
        listener.receive(messages);
        for (const message of messages) {
          if (message.type === 'fact' && message.data.name === 'settings') this.#store(message.data.value);
        }
      },
    });
  }

  #store(value: JsonValue): void {
    if (JSON.stringify(value) === JSON.stringify(this.value)) return;
    this.value = value;
    try {
      mkdirSync(cacheDir(), { recursive: true });
      writeFileSync(this.#path, JSON.stringify({ format: FORMAT, settings: value }));
    } catch {
      // Harness has the real settings.
    }
  }
}
