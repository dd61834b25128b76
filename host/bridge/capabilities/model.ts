// The conversation's model, the routes that it could use, and the default that the web UI shares.
import { contentHasImage, createUserMessage, ReasoningEffortId } from '@deepseek-ai/dsh-llm';
import type { ModelRoute } from '../../../pkg/protocol.d.ts';
import { causeOf, KnownFailure } from '../../driver/answer.ts';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';
import { LongList, portionsOf } from '../portions.ts';
import type { Hub } from '../hub.ts';

export function model(bridge: Bridge): Capability {
  const { ctx } = bridge;
  const notices = new WeakMap<Hub, string>();
  let routesRevision = 0;
  // An adapter's models can change with its settings while its routes stay the same.
  for (const event of ['llm/adapters-updated', 'settings/updated'] as const) {
    ctx.on(event, () => {
      routesRevision += 1;
      bridge.refresh();
    });
  }

  const routes = new LongList<ModelRoute>();

  async function route({ id: provider, name }: { id: string; name: string }): Promise<ModelRoute[]> {
    try {
      const models = await bridge.need('llm').listModels(provider);
      return portionsOf(models.map((listed) => ({ id: listed.id, name: listed.name }))).map((some) => ({ provider, name, models: some }));
    } catch (error) {
      return [{ provider, name, models: [], failure: causeOf(error) }];
    }
  }

  return {
    calls: {
      async 'model.routes'({ start }, { view }) {
        const { items, next } = await routes.read(view, start, async () => (await Promise.all(bridge.need('llm').listProviders().map(route))).flat());
        return items.map((item) => ({ ...item, next }));
      },

      async 'model.levels'({ provider, model: id }, { signal }) {
        const { reasoning } = await bridge.need('llm').resolveModelInfo(provider, id, signal);
        return { levels: reasoning?.efforts.map((level) => ({ id: level.id, description: level.description })) ?? [], usual: reasoning?.defaultEffort };
      },

      async 'model.select'({ choice, notice }, { hub }) {
        if (hub.agent.session.deriveMessages().some(({ content }) => contentHasImage(content))) {
          const { inputModalities } = await bridge.need('llm').resolveModelInfo(choice.provider, choice.model);
          if (inputModalities?.includes('image') === false) throw new KnownFailure('imageInHistory', choice.model);
        }
        const selection = { provider: choice.provider, model: choice.model, ...(choice.effort && { reasoningEffort: ReasoningEffortId(choice.effort) }) };
        hub.conversation.selection.current = selection;
        if (notice) notices.set(hub, notice);
        try {
          // Without the settings service, saving succeeds and stores nothing.
          bridge.need('settings');
          await bridge.need('agentDefaultModel').saveSelection(selection);
          return {};
        } catch (error) {
          return { notStored: causeOf(error) };
        }
      },
    },

    attach(hub) {
      // Harness gives a subagent the model in its parent's options, which neither a switch nor reopening updates.
      hub.onEvent(({ type }) => {
        const used = hub.conversation.selection.assembled;
        if (type === 'tool/call' && used) Object.assign(hub.agent.options, { provider: used.provider, model: used.model });
      });
      // A notice in the inbox would cost a running turn one more request, and an interrupt would discard it.
      hub.own(ctx.on('agent/pre-step', async ({ agent, step }, next) => {
        const decision = await next();
        const [text, { current, assembled }] = [notices.get(hub), hub.conversation.selection];
        if (agent !== hub.agent || text === undefined || assembled !== current) return decision;
        if (decision.kind !== 'enter' || (step === 1 && decision.messages.length === 0)) return decision;
        notices.delete(hub);
        const notice = createUserMessage({ content: [{ type: 'text', text }], source: { kind: 'plugin', plugin: 'dshline' } });
        return { ...decision, messages: [notice, ...decision.messages] };
      }));
    },

    facts: ({ conversation: { selection: { current } } }) => ({
      model: current && { provider: current.provider, model: current.model, effort: current.reasoningEffort },
      routesRevision,
    }),
  };
}
