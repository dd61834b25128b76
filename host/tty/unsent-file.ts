// One view's unsent text on disk, in a file that only the user can read.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Unsent } from '../../pkg/protocol.d.ts';
import { isRunning } from '../launcher/running.ts';
import { stateDir } from '../paths.ts';

const FORMAT = 1;
const NAME = /^\d+-(\d+)\.json$/;

interface Stored extends Unsent {
  format: number;
  cwd: string;
}

export class UnsentFile {
  readonly #cwd: string;
  readonly #folder = join(stateDir(), 'unsent');
  readonly #path: string;
  readonly #owner: number;

  /** No other dshline takes the file while the process `owner` runs. `made` tells it from that process's others. */
  constructor(cwd: string, owner = process.pid, made = Date.now()) {
    this.#cwd = cwd;
    this.#owner = owner;
    this.#path = join(this.#folder, `${made}-${owner}.json`);
  }

  /** Takes over the newest file that an ended dshline left in this working folder. */
  adopt(): Unsent | undefined {
    for (const name of namesIn(this.#folder).sort().reverse()) {
      const pid = NAME.exec(name)?.[1];
      if (pid === undefined || (Number(pid) !== this.#owner && isRunning(Number(pid)))) continue;
      try {
        const { format, cwd, draft, prompts } = JSON.parse(readFileSync(join(this.#folder, name), 'utf8')) as Stored;
        if (format !== FORMAT || cwd !== this.#cwd) continue;
        renameSync(join(this.#folder, name), this.#path);
        return { draft, prompts };
      } catch {
        // Another start took it first, or it is not ours to read. Either way it is left alone.
      }
    }
    return undefined;
  }

  write(unsent: Unsent): void {
    if (unsent.draft === '' && unsent.prompts.length === 0) return rmSync(this.#path, { force: true });
    const stored: Stored = { format: FORMAT, cwd: this.#cwd, ...unsent };
    makeFolder(this.#folder);
    const part = `${this.#path}.part`;
    try {
      writeFileSync(part, JSON.stringify(stored), { mode: 0o600 });
      renameSync(part, this.#path);
    } catch (error) {
      rmSync(part, { force: true });
      throw error;
    }
  }
}

/** Step by step, since a recursive mkdir reports a read-only disk as a missing folder. */
function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  try {
    mkdirSync(folder, { mode: 0o700 });
  } catch (error) {
    if (!existsSync(folder)) throw error;
  }
}

/** A folder that cannot be read is reported at the first write. */
function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
