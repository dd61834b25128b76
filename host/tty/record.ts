// The file behind `--record`. Each line is written at once, so that a crash loses none.
import { closeSync, openSync, writeFileSync } from 'node:fs';
import { messageOf, Refusal } from '../launcher/refusal.ts';
import { words } from '../launcher/words.ts';

export class RecordingFile {
  readonly #path: string;
  readonly #descriptor: number;
  #failure: string | undefined;

  constructor(path: string) {
    this.#path = path;
    try {
      this.#descriptor = openSync(path, 'wx', 0o600);
    } catch (error) {
      throw (error as NodeJS.ErrnoException).code === 'EEXIST' ? new Refusal(words.recordingExists(path)) : error;
    }
  }

  /** A full disk ends the recording, and not the conversation. */
  write(line: string): void {
    try {
      if (this.#failure === undefined) writeFileSync(this.#descriptor, line);
    } catch (error) {
      this.#failure = messageOf(error);
    }
  }

  close(): void {
    closeSync(this.#descriptor);
    console.error(words.prefixed(this.#failure === undefined ? words.recorded(this.#path) : words.recordingCut(this.#path, this.#failure)));
  }
}
