// Reads a conversation for `/export`, and writes the file.
import type {} from '@deepseek-ai/dsh-session-title';
import { randomUUID } from 'node:crypto';
import { rename, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';
import { LogReader } from '../log-reader.ts';

export function exporting(bridge: Bridge): Capability {
  return {
    calls: {
      'export.read'(_, { hub: { agent } }) {
        const { events, header } = agent.session;
        return {
          title: events.findLast((event) => event.type === 'session/title')?.data.title,
          cwd: header.cwd ?? '',
          items: new LogReader(bridge.ctx, agent).replay(events).map(({ item }) => item),
        };
      },

      async 'export.write'({ path: given, content, replace }, { hub }) {
        const path = given.startsWith('~/') ? join(homedir(), given.slice(1)) : resolve(hub.agent.session.header.cwd ?? '', given);
        const text = content.type === 'markdown' ? content.data : await (await import('./export-page.ts')).page(content.data);
        return { path, written: await (replace ? overwrite : create)(path, text) };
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
