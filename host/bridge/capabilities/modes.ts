// The agent's permissions, plan mode, goal and todos.
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-agent-presets';
import type {} from '@deepseek-ai/dsh-goal';
import type {} from '@deepseek-ai/dsh-permission-presets';
import type {} from '@deepseek-ai/dsh-plan-mode';
import type {} from '@deepseek-ai/dsh-sandbox-policy';
import type { SessionEvent } from '@deepseek-ai/dsh-session';
import type {} from '@deepseek-ai/dsh-tool-todo';
import type {} from '@deepseek-ai/dsh-user-approval';
import type { Access, Goal, Permissions, PlanMode, Todos } from '../../../pkg/protocol.d.ts';
import { KnownFailure } from '../../driver/answer.ts';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';
import { flush } from '../conversation.ts';
import type { Hub } from '../hub.ts';

const TODO_STATES = { pending: 'pending', in_progress: 'inProgress', completed: 'completed' } as const;

/** The events at which plan mode, or a wish to change it, can have changed. */
const PLAN_EVENTS = new Set<SessionEvent['type']>(['plan/mode', 'command/done', 'agent-preset/selected', 'turn/end']);

/** The projection knows neither the rounds nor whether the goal is armed, and the service copies the whole log. */
export function goalOf(ctx: Context, { agent, projections }: Hub): Goal | null {
  const found = projections.goal === null ? undefined : ctx.get('goals')?.get(agent);
  if (!found) return null;
  const { objective, phase, activation, roundsStarted: rounds, maxGoalRounds: maxRounds } = found;
  return { objective, rounds, maxRounds, state: phase !== 'active' ? phase : activation === 'armed' ? 'armed' : 'idle' };
}

export function modes(bridge: Bridge): Capability {
  const { ctx } = bridge;
  /** The projection names a preset, and so says nothing of a mix that matches none. */
  const logged = new WeakMap<Hub, Partial<Access>>();
  /** The service reads the whole log for each answer. */
  const plans = new WeakMap<Hub, PlanMode | null>();
  const planMode = ({ agent }: Hub) => ctx.get('agentPresets')?.serviceFor(agent, 'planMode') ?? ctx.get('planMode');
  ctx.on('goal/changed', () => bridge.refresh());
  ctx.on('settings/updated', () => bridge.refresh());

  function permissions(hub: Hub): Permissions | null {
    const [service, projected] = [ctx.get('permissionPresets'), hub.projections.permissions];
    const { sandbox, approval } = logged.get(hub) ?? {};
    if (!service || !projected || !sandbox || !approval) return null;
    const presets = projected.options.filter(({ value }) => service.names.includes(value)).map(({ value, name, description }) => {
      const spec = service.resolve(value);
      return { id: value, name, description, access: { sandbox: spec.sandbox, approval: spec.approval } };
    });
    const current = presets.find(({ id }) => id === projected.currentValue)?.id;
    return { presets, current, usual: service.defaultPreset, access: { sandbox, approval } };
  }

  /** The projection sees only the changes that `/plan` asked for. */
  function readPlan(hub: Hub): PlanMode | null {
    const state = planMode(hub)?.get(hub.agent);
    if (!state) return null;
    if (state.active) return state.pending === false ? 'leaving' : 'on';
    return state.pending ? 'entering' : 'off';
  }

  function plan(hub: Hub): PlanMode | null {
    const mode = plans.get(hub) ?? readPlan(hub);
    plans.set(hub, mode);
    return mode;
  }

  function todos({ projections: { todos: list } }: Hub): Todos {
    if (!ctx.get('sessionProjections')) return { type: 'noProjections' };
    if (list === undefined) return { type: 'noTodoProjection' };
    return { type: 'list', data: (list ?? []).map(({ content, status }) => ({ text: content, state: TODO_STATES[status] })) };
  }

  return {
    calls: {
      async 'approval.setPolicy'(policy, { hub: { agent } }) {
        bridge.need('approval').setPolicy(agent, policy);
        await flush(bridge, agent.session);
      },
      async 'mode.set'({ plan: planning, preset }, { hub }) {
        if (typeof preset === 'string') {
          const presets = bridge.need('permissionPresets');
          // Unlike the preset's own way of setting the policy, this tells the model.
          bridge.need('approval').setPolicy(hub.agent, presets.resolve(preset).approval);
          presets.set(hub.agent.session, preset);
        }
        if (typeof planning === 'boolean' && !planMode(hub)?.set(hub.agent, planning)) throw new KnownFailure('unavailable', 'planMode');
        plans.delete(hub);
        await flush(bridge, hub.agent.session);
      },
    },

    attach(hub) {
      const access: Partial<Access> = {};
      const note = ({ type, data }: SessionEvent) => {
        if (type === 'sandbox/mode') access.sandbox = data.mode;
        if (type === 'approval/policy') access.approval = data.policy;
        // A tool call ends plan mode, once its plan is approved.
        if (PLAN_EVENTS.has(type) || (type === 'tool/result' && plans.get(hub) === 'on')) plans.delete(hub);
      };
      logged.set(hub, access);
      hub.agent.session.events.forEach(note);
      hub.onEvent(note);
    },

    facts: (hub) => ({ permissions: permissions(hub), plan: plan(hub), goal: goalOf(ctx, hub), todos: todos(hub) }),
  };
}
