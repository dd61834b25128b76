// One view's unsent text on disk, in a file that only the user can read.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Unsent } from '../../pkg/protocol.d.ts';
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
  readonly #path = join(this.#folder, `${Date.now()}-${process.pid}.json`);

  constructor(cwd: string) {
    this.#cwd = cwd;
  }

  /** Takes over the newest file that an ended dshline left in this working folder. */
  adopt(): Unsent | undefined {
    if (!existsSync(this.#folder)) return undefined;
    for (const name of readdirSync(this.#folder).sort().reverse()) {
      const pid = NAME.exec(name)?.[1];
      if (pid === undefined || isAnotherProcess(Number(pid))) continue;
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
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    writeFileSync(`${this.#path}.part`, JSON.stringify(stored), { mode: 0o600 });
    renameSync(`${this.#path}.part`, this.#path);
  }
}

function isAnotherProcess(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}
