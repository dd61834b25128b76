// Role routing: the calls that edit the map, and the tool for each top-level agent while a role is mapped.
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { ModelChoice, RoleModel } from '../../../pkg/protocol.d.ts';
import { causeOf } from '../../driver/answer.ts';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';
import { catalog } from './roles/catalog.ts';
import { readRoles, updateRole } from './roles/file.ts';
import { applyEfforts, BACKEND, spawnTool, TOOL } from './roles/spawn.ts';

const sameModel = (one: ModelChoice | RoleModel, other: ModelChoice) => one.provider === other.provider && one.model === other.model;

/** A route that the file already has may stay, even while it cannot be served. */
function check(route: ModelChoice, before: ModelChoice[], models: RoleModel[]): void {
  if (before.some((old) => sameModel(old, route) && old.effort === (route.effort ?? undefined))) return;
  const name = `${route.provider}/${route.model}`;
  const found = models.find((model) => sameModel(model, route));
  if (!found) throw new Error(`${name} is not a live model with a key or a sign-in`);
  if (route.effort && !found.efforts.includes(route.effort)) throw new Error(`${name} has no reasoning effort "${route.effort}"`);
}

export function roles(bridge: Bridge): Capability {
  const { ctx } = bridge;
  const offered = new WeakMap<Agent, { description: string; withdraw(): void }>();

  function offerTool(agent: Agent): void {
    const tools = agent.ctx.get('tools');
    const ours = offered.get(agent);
    if (!tools || !ctx.get('subagents')?.getProvider(BACKEND) || (!ours && tools.get(TOOL, agent))) return;
    const mapped = readRoles().roles.filter(({ routes }) => routes.length > 0);
    const tool = mapped.length > 0 ? spawnTool(bridge, mapped) : undefined;
    if (tool?.description === ours?.description) return;
    ours?.withdraw();
    offered.delete(agent);
    if (tool) offered.set(agent, { description: tool.description, withdraw: tools.register(tool) });
  }

  applyEfforts(ctx);
  // This comes just before the step's tools are listed, so an edit by hand counts from the next prompt.
  ctx.on('agent/inbox/claimed', ({ agent }) => {
    if (agent.session.header.origin === 'subagent') return;
    const hub = bridge.hubs.get(agent.id);
    try {
      offerTool(agent);
      hub?.publish({ rolesFault: null });
    } catch (error) {
      hub?.publish({ rolesFault: causeOf(error) });
    }
  });

  return {
    calls: {
      'roles.read': readRoles,
      'roles.catalog': () => catalog(ctx),
      async 'roles.save'({ role, routes }) {
        if (role.trim() === '') throw new Error('a role needs a name');
        const models = await catalog(ctx);
        return updateRole(role, (before) => {
          for (const route of routes) check(route, before, models);
          return routes;
        });
      },
    },
  };
}
