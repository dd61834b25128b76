// What the composer draws on: the folder's files and prompts, the agent's inbox, images and a shell.
import { MessageId } from '@deepseek-ai/dsh-llm';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';
import { LongList } from '../portions.ts';
import { textOf } from '../tool-views.ts';
import { fileCalls, folderOf } from './writing-files.ts';
import { imageCalls } from './writing-images.ts';
import { shell } from './writing-shell.ts';

/** Reading a log takes milliseconds, so older conversations are left to `/sessions`. */
const MAX_SEARCHED_CONVERSATIONS = 200;

export function writing(bridge: Bridge): Capability {
  const { calls, attach } = shell(bridge);
  const prompts = new LongList<string>();
  return {
    attach,
    calls: {
      ...calls,
      ...fileCalls(bridge),
      ...imageCalls(bridge),
      'prompts.withdraw': ({ id }, { hub }) => hub.agent.inbox.remove(MessageId(id)),
      'prompts.inFolder': ({ start }, { hub, view, signal }) => prompts.read(view, start, () => promptsIn(bridge, folderOf(hub), signal)),
    },
  };
}

async function promptsIn(bridge: Bridge, folder: string, signal: AbortSignal): Promise<string[]> {
  const persistence = bridge.need('sessionPersistence');
  const own = (await persistence.list()).filter(({ cwd, origin }) => cwd === folder && origin !== 'subagent');
  const prompts: { time: number; text: string }[] = [];
  for (const { id } of own.sort((a, b) => b.createdAt - a.createdAt).slice(0, MAX_SEARCHED_CONVERSATIONS)) {
    signal.throwIfAborted();
    // One unreadable log does not hide the others.
    for (const { type, data, time } of await persistence.inspect(id).then(({ events }) => events, () => [])) {
      if (type === 'user/message' && data.source.kind === 'user') prompts.push({ time, text: textOf(data.content) });
    }
  }
  const newestFirst = prompts.sort((a, b) => a.time - b.time).map(({ text }) => text).reverse();
  return [...new Set(newestFirst)].reverse();
}
