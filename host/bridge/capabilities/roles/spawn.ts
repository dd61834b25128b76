// The `pstack_spawn` tool: Harness's `spawn` subagent, on the model and effort that its role is mapped to.
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import { ReasoningEffortId } from '@deepseek-ai/dsh-llm';
import { settleRun } from '@deepseek-ai/dsh-subagent';
import { defineTool, type ToolDefinition } from '@deepseek-ai/dsh-tools';
import type { ModelChoice, RoleRoutes } from '../../../../pkg/protocol.d.ts';
import type { Bridge } from '../../bridge.ts';
import { SUBAGENT_CANCELLED } from '../../tool-views.ts';
import { liveRoute } from './catalog.ts';
import { readRoles } from './file.ts';

export const TOOL = 'pstack_spawn';
export const BACKEND = 'spawn';
/** That of Harness's own subagent tool. */
const MAX_DEPTH = 3;

declare module '@deepseek-ai/dsh-agent' {
  interface AgentOptions {
    /** A child may send its first request before its id is known, so these travel with its options. */
    dshlineRole?: { role: string; effort?: string | null };
  }
}

/** A continuable child comes back for later turns without those options. Its log keeps the effort. */
const continuableRoles = new Map<string, string>();

export const roleOf = (child: Agent): string | undefined => child.options.dshlineRole?.role ?? continuableRoles.get(child.id);

export function applyEfforts(ctx: Context): void {
  ctx.on('agent/request', async ({ agent: { options } }, next) => {
    const config = await next();
    const effort = options.dshlineRole?.effort;
    return effort && config.provider === options.provider && config.model === options.model ? { ...config, reasoningEffort: ReasoningEffortId(effort) } : config;
  });
}

export function spawnTool(bridge: Bridge, mapped: RoleRoutes[]): ToolDefinition {
  const roles = mapped.map(({ role, routes }) => (routes.length > 1 ? `${role} (${routes.length} routes)` : role)).join(', ');
  return defineTool({
    name: TOOL,
    description: 'Hand a task to a subagent that runs on the model the user chose for that kind of work. It starts with an empty context. '
      + 'In the background you get its id now and a notice when it settles; send_message and interrupt_agent take that id. '
      + `Roles with a model of their own: ${roles}. Any other role uses this conversation's model.`,
    parameters: {
      description: { type: 'string', required: true, description: 'The task in 3-5 words, shown to the user.' },
      prompt: { type: 'string', required: true, description: 'The whole brief. Point to files instead of quoting them.' },
      role: { type: 'string', required: true, description: 'The kind of work, such as feature, bug-fix or independent-verifier.' },
      route_index: { type: 'integer', description: 'Which route to take, for a role that has several. Defaults to 0.' },
      run_in_background: { type: 'boolean', description: 'Defaults to true. With false the call waits, and returns the answer.' },
    },
    output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
    isConcurrencySafe: () => true,
    presentCall: ({ role, description }) => ({ card: 'generic', title: `Spawn ${role}: ${description}` }),

    async execute({ description: label, prompt, role, route_index: index = 0, run_in_background: background = true }, { agent: parent, signal }) {
      if (!parent) throw new Error(`${TOOL} needs a calling agent`);
      const subagents = bridge.need('subagents');
      const { effort, ...model } = (await mappedRoute(bridge.ctx, role, index)) ?? presentRoute(parent);
      const agentOptions = { ...model, dshlineRole: { role, effort } };
      const request = { prompt: [{ type: 'text' as const, text: prompt }], parent, agentOptions, maxDepth: MAX_DEPTH };
      if (background) {
        const { childId } = await subagents.startContinuable({ provider: BACKEND, label, request, signal });
        continuableRoles.set(childId, role);
        return `started subagent ${childId}${model.model ? ` on ${model.provider}/${model.model}` : ''}`;
      }
      const { status, output, detail } = await settleRun(await subagents.start(BACKEND, { ...request, label, signal }));
      if (status !== 'completed') throw new Error(signal.aborted ? SUBAGENT_CANCELLED : `the subagent did not finish: ${detail ?? 'cancelled'}`);
      return output ?? '';
    },
  });
}

async function mappedRoute(ctx: Context, role: string, index: number): Promise<ModelChoice | undefined> {
  const routes = readRoles().roles.find((entry) => entry.role === role)?.routes ?? [];
  if (routes.length === 0) return undefined;
  const route = routes[index];
  if (!route) throw new Error(`route_index ${index} is out of range: the last route of ${role} is ${routes.length - 1}`);
  return liveRoute(ctx, route);
}

/** Left alone, Harness would not pass on the parent's effort. */
function presentRoute(parent: Agent): Partial<ModelChoice> {
  const header = parent.session.requestHeader();
  if (!header) return {};
  const { provider, model, reasoningEffort } = header.config;
  return { provider, model, effort: header.adapterDefaults?.reasoningEffort ? undefined : reasoningEffort };
}
