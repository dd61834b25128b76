// Ends process groups once this process has gone, however it went: SIGKILL runs no handler, but it does close a pipe.
import type { Socket } from 'node:net';

/** Each line of input is the whole list of groups. $1 is the first signal, and $2 the tenths of a second until SIGKILL. */
const SCRIPT = `
while read -r line; do groups=$line; done
signal() {
  left=
  for group in $groups; do kill -s "$1" -- "-$group" && left="$left $group"; done
  groups=$left
}
signal "$1"
tenths=$2
while [ -n "$groups" ] && [ $((tenths -= 1)) -ge 0 ]; do sleep 0.1; signal 0; done
signal KILL
`;

export class Reaper {
  readonly #groups = new Set<number>();
  readonly #pipe: Socket | undefined;

  constructor(first: 'TERM' | 'CONT', graceMs: number) {
    // Windows has no groups. There Node ends the children that are not detached by itself.
    if (process.platform === 'win32') return;
    const shell = process.getBuiltinModule('node:child_process').spawn('/bin/sh', ['-c', SCRIPT, 'dshline-reaper', first, String(graceMs / 100)], {
      cwd: '/',
      env: { PATH: `/usr/bin:/bin:${process.env.PATH}` },
      detached: true,
      stdio: ['pipe', 'ignore', 'ignore'],
    });
    // It is a safeguard, and everything works without it.
    shell.on('error', () => {}).unref();
    this.#pipe = (shell.stdin as Socket | undefined)?.on('error', () => {}).unref();
  }

  /** `leader` heads a process group. Returns the way to forget it, since its number will be used again. */
  watch(leader: number): () => void {
    // To kill, -1 means every process and 0 the caller's own group.
    if (leader > 1) this.#groups.add(leader);
    this.#tell();
    return () => {
      this.#groups.delete(leader);
      this.#tell();
    };
  }

  #tell(): void {
    this.#pipe?.write(`${[...this.#groups].join(' ')}\n`);
  }
}
