// Hands prompts to the agent, and reports each as stored or as dropped.
import { createUserMessage, freezeMessage, MessageId } from '@deepseek-ai/dsh-llm';
import type { Prompt } from '../../../pkg/protocol.d.ts';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';
import { cancel, flush } from '../conversation.ts';
import type { Hub } from '../hub.ts';

export function prompts(bridge: Bridge): Capability {
  /** Sent, but not yet in the transcript. */
  const waiting = new WeakMap<Hub, Map<string, Prompt>>();

  /** An idle agent takes nothing more: the turn was stopped, or it failed, with these still waiting. */
  async function dropWhenIdle(hub: Hub): Promise<void> {
    await hub.agent.whenIdle();
    const dropped = [...(waiting.get(hub)?.values() ?? [])];
    if (hub.agent.status !== 'idle' || dropped.length === 0) return;
    waiting.get(hub)?.clear();
    for (const { id } of dropped) hub.agent.inbox.remove(MessageId(id));
    hub.broadcast({ type: 'dropped', data: dropped });
  }

  async function save(hub: Hub, ids: string[]): Promise<void> {
    await Promise.resolve();
    await flush(bridge, hub.agent.session);
    if (ids.length > 0) hub.broadcast({ type: 'saved', data: ids });
  }

  return {
    calls: {
      'session.send'({ prompt, delivery }, { hub }) {
        const message = createUserMessage({ content: [{ type: 'text', text: prompt.text }], source: { kind: 'user' } });
        const identified = freezeMessage({ ...message, id: MessageId(prompt.id) });
        if (delivery === 'steer' && hub.agent.status === 'running') hub.agent.steer(identified);
        else hub.agent.followup(identified);
        waiting.get(hub)?.set(prompt.id, prompt);
      },
      'session.interrupt'(_, { hub }) {
        cancel(bridge.ctx, hub.agent);
        hub.background(dropWhenIdle(hub));
      },
    },

    attach(hub) {
      const sent = new Map<string, Prompt>();
      waiting.set(hub, sent);
      hub.onEvent((event) => {
        if (event.type === 'user/message' && sent.delete(event.data.id)) hub.background(save(hub, [event.data.id]));
        if (event.type === 'turn/end') hub.background(save(hub, []));
      });
      hub.own(bridge.ctx.on('agent/status', ({ agent, status }) => {
        if (agent === hub.agent && status === 'idle') hub.background(dropWhenIdle(hub));
      }));
    },
  };
}
