// Reads a conversation for `/export`, and writes the file.
import type {} from '@deepseek-ai/dsh-session-title';
import { randomUUID } from 'node:crypto';
import { rename, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import type { Item } from '../../../pkg/protocol.d.ts';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';
import { LogReader } from '../log-reader.ts';
import { Held, LongList } from '../portions.ts';

export function exporting(bridge: Bridge): Capability {
  const logs = new LongList<Item>();
  const texts = new Held<string>();
  const textOf = (view: object, staged?: number | null) => (staged ? texts.take(view, staged) : '');
  return {
    calls: {
      async 'export.read'({ start }, { hub, view }) {
        const { events, header } = hub.agent.session;
        const { items, next } = await logs.read(view, start, () => new LogReader(bridge.ctx, hub.agent).replay(events).map(({ item }) => item));
        const title = start > 0 ? undefined : events.findLast((event) => event.type === 'session/title')?.data.title;
        return { conversation: { title, cwd: header.cwd ?? '', items }, next };
      },

      'export.stage': ({ staged, text }, { view }) => texts.put(view, textOf(view, staged) + text),

      async 'export.write'({ path: given, staged, content, replace }, { hub, view }) {
        const path = given.startsWith('~/') ? join(homedir(), given.slice(1)) : resolve(hub.agent.session.header.cwd ?? '', given);
        const start = textOf(view, staged);
        const text = content.type === 'markdown' ? start + content.data : await (await import('./export-page.ts')).page(start + content.data);
        const written = await (replace ? overwrite : create)(path, text);
        return { path, written, staged: written || !staged ? undefined : texts.put(view, start) };
      },
    },
  };
}

/** False where something has that name already. */
async function create(path: string, text: string): Promise<boolean> {
  try {
    await writeFile(path, text, { flag: 'wx', mode: 0o600 });
    return true;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST') return false;
    if (syscall === 'write') await rm(path, { force: true });
    throw error;
  }
}

/** The old file stays until the new one is whole, and a link is replaced rather than followed. */
async function overwrite(path: string, text: string): Promise<boolean> {
  const draft = join(dirname(path), `.dshline-${randomUUID()}`);
  try {
    await create(draft, text);
    await rename(draft, path);
    return true;
  } finally {
    await rm(draft, { force: true });
  }
}
