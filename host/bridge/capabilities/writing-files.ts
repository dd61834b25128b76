// Lists a folder with Harness's ripgrep, which heeds ignore files and runs nothing. `fileReferences` heeds none.
import type {} from '@deepseek-ai/dsh-subprocess';
import type { Handlers } from '../../driver/link.ts';
import type { Bridge } from '../bridge.ts';
import type { Caller } from '../capability.ts';
import type { Hub } from '../hub.ts';
import { LongList } from '../portions.ts';

const MAX_PATHS = 500_000;
const ARGUMENTS = ['--no-config', '--files', '--null', '--hidden', '--no-require-git', '--path-separator=/', '--glob=!.git'];

export const folderOf = (hub: Hub): string => hub.agent.session.header.cwd ?? process.cwd();

export function fileCalls(bridge: Bridge): Handlers<Caller> {
  const listings = new LongList<string>();

  async function list(cwd: string, signal: AbortSignal): Promise<string[]> {
    const { resolveRgPath } = await import('@deepseek-ai/dsh-tool-fs-search');
    const stdio = { stdin: 'ignore', stdout: 'pipe', stderr: { maxBytes: 1024 } } as const;
    const ripgrep = bridge.need('subprocess').spawn({ argv: [await resolveRgPath(), ...ARGUMENTS], cwd, stdio, graceMs: 100, signal });
    const paths = new Set<string>();
    let partial = '';
    ripgrep.stdout?.setEncoding('utf8').on('data', (text: string) => {
      const files = (partial + text).split('\0');
      partial = files.pop() ?? '';
      for (const file of files) if (paths.size < MAX_PATHS && !file.includes('\n')) addWithFolders(paths, file);
      if (paths.size >= MAX_PATHS) ripgrep.terminate();
    });
    // Its exit code tells only of an empty folder, or of parts that could not be read.
    await ripgrep.done;
    return [...paths];
  }

  return {
    async 'files.list'({ start }, { hub, view, signal }) {
      const { items, total, next } = await listings.read(view, start, () => list(folderOf(hub), signal));
      return { paths: items.join('\n'), next, truncated: total >= MAX_PATHS };
    },
  };
}

function addWithFolders(paths: Set<string>, file: string): void {
  for (let path = file; path && !paths.has(path); path = path.slice(0, path.lastIndexOf('/', path.length - 2) + 1)) paths.add(path);
}
