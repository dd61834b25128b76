// Harness's own slash commands.
import type {} from '@deepseek-ai/dsh-commands';
import { KnownFailure } from '../../driver/answer.ts';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';
import { flush } from '../conversation.ts';

export function commands(bridge: Bridge): Capability {
  bridge.ctx.on('commands/change', () => bridge.refresh());
  return {
    calls: {
      async 'command.run'({ line }, { hub: { agent }, signal }) {
        if (!(await bridge.need('commands').execute(agent, line, [], signal))) throw new KnownFailure('unavailable', line);
        await flush(bridge, agent.session);
      },
    },
    facts: ({ agent }) => ({
      commands: bridge.ctx.get('commands')?.list(agent).map(({ name, description, input }) => ({ name, description, hint: input?.hint })),
    }),
  };
}
