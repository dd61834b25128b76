// The web UI takes no locks itself. With these, it and a terminal never write to the same conversation.
import type { Context } from '@deepseek-ai/cordis';
import { KnownFailure } from '../driver/answer.ts';
import { lockSession } from './lock.ts';

/** The web UI shows this itself, so it cannot come from the core, and the reader's language is not known here. */
const OPEN_ELSEWHERE = 'this conversation is open in a dshline terminal; quit it there, or type /web there to share it'
  + ' · 此会话已在 dshline 终端中打开；请在那边退出，或在那边输入 /web 来共享';

export function lockWhatIsOpen(ctx: Context): void {
  const unlocks = new Map<string, () => void>();

  /** Returns whether another process has it. Any other failure is no reason to stop the web UI. */
  function isRefused(id: string): boolean {
    try {
      if (!unlocks.has(id)) unlocks.set(id, lockSession(id));
    } catch (error) {
      if (error instanceof KnownFailure) return true;
      ctx.logger.warn(error);
    }
    return false;
  }

  function unlock(id: string): void {
    unlocks.get(id)?.();
    unlocks.delete(id);
  }

  // Resuming closes the log's open turn on disk before Harness emits any event, so the method itself is wrapped.
  ctx.inject(['agents'], (scope) => scope.effect(() => {
    const { agents } = scope;
    const { resume } = Object.getPrototypeOf(agents) as typeof agents;
    agents.resume = async function (options) {
      const id = options.resumeSessionId;
      const wasHeld = unlocks.has(id);
      if (isRefused(id)) throw new Error(OPEN_ELSEWHERE);
      try {
        return await resume.call(this, options);
      } catch (error) {
        if (!wasHeld && !agents.get(id)) unlock(id);
        throw error;
      }
    };
    return () => void (agents.resume = resume);
  }));
  ctx.on('agent/created', ({ agent }) => void isRefused(agent.id));
  ctx.on('agent/disposed', ({ agent }) => unlock(agent.id));
  ctx.effect(() => () => [...unlocks.keys()].forEach(unlock));
}
