// Hands prompts to the agent, and reports each as stored or as dropped.
import type { ImageAttachmentRef } from '@deepseek-ai/dsh-attachment';
import { createUserMessage, freezeMessage, MessageId } from '@deepseek-ai/dsh-llm';
import type { Prompt } from '../../../pkg/protocol.d.ts';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';
import { cancel, flush } from '../conversation.ts';
import type { Hub } from '../hub.ts';

export function prompts(bridge: Bridge): Capability {
  /** Sent, but not yet in the transcript. */
  const waiting = new WeakMap<Hub, Map<string, Prompt>>();
  /** Every id that was taken. A view whose link dropped sends again what it has no word of. */
  const fates = new Map<string, 'taken' | 'dropped'>();

  /** An idle agent takes nothing more: the turn was stopped, or it failed, with these still waiting. */
  async function dropWhenIdle(hub: Hub): Promise<void> {
    await hub.agent.whenIdle();
    const dropped = [...(waiting.get(hub)?.values() ?? [])];
    if (hub.agent.status !== 'idle' || dropped.length === 0) return;
    waiting.get(hub)?.clear();
    for (const { id } of dropped) {
      hub.agent.inbox.remove(MessageId(id));
      fates.set(id, 'dropped');
    }
    hub.broadcast({ type: 'dropped', data: dropped });
  }

  return {
    calls: {
      'session.send'({ prompt, delivery, images }, { hub, view }) {
        if (fates.get(prompt.id) === 'dropped') view.send({ type: 'dropped', data: [prompt] });
        if (fates.has(prompt.id)) return;
        const pictures = (images ?? []).map((image) => ({ type: 'image' as const, attachment: image as ImageAttachmentRef }));
        const message = createUserMessage({ content: [{ type: 'text', text: prompt.text }, ...pictures], source: { kind: 'user' } });
        const identified = freezeMessage({ ...message, id: MessageId(prompt.id) });
        if (delivery === 'steer' && hub.agent.status === 'running') hub.agent.steer(identified);
        else hub.agent.followup(identified);
        waiting.get(hub)?.set(prompt.id, prompt);
        fates.set(prompt.id, 'taken');
      },
      'session.interrupt'(_, { hub }) {
        cancel(bridge.ctx, hub.agent);
        hub.background(dropWhenIdle(hub));
      },
    },

    attach(hub) {
      const sent = new Map<string, Prompt>();
      const saved: string[] = [];
      /** A flush that fails leaves them for the next one. */
      const unsaved = new Set<string>();
      const save = async (logged: string[]) => {
        for (const id of logged) unsaved.add(id);
        const due = [...unsaved];
        await Promise.resolve();
        await flush(bridge, hub.agent.session);
        const ids = due.filter((id) => unsaved.delete(id));
        saved.push(...ids);
        if (ids.length > 0) hub.broadcast({ type: 'saved', data: ids });
      };
      waiting.set(hub, sent);
      hub.onJoin((view, after) => {
        // A reloaded page would otherwise offer its queued prompts again, while they still wait here.
        const ids = after === undefined ? [...sent.keys()] : [...saved];
        if (ids.length > 0) view.send({ type: 'saved', data: ids });
      });
      hub.onEvent((event) => {
        if (event.type === 'user/message' && sent.delete(event.data.id)) hub.background(save([event.data.id]));
        if (event.type === 'turn/end') hub.background(save([]));
      });
      hub.own(bridge.ctx.on('agent/status', ({ agent, status }) => {
        if (agent === hub.agent && status === 'idle') hub.background(dropWhenIdle(hub));
      }));
    },
  };
}
