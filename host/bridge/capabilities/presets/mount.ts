// Loads presets, and joins a new or reopened agent to its own.
import type { Context } from '@deepseek-ai/cordis';
import { type AgentPresets, resolveSessionPreset } from '@deepseek-ai/dsh-agent-presets';
import { causeOf } from '../../../driver/answer.ts';
import { mountRows, PRESET_ROWS } from '../../late-rows.ts';

/** The tools that a conversation has when its Harness composes no presets. */
export const STANDARD = 'standard';

/** Rejects if the preset is at fault. The tools of `cordis` load once in a process, so a second preset with them has to wait. */
export async function tryLoading(roster: AgentPresets, id: string): Promise<'now' | 'afterRestart'> {
  try {
    await roster.standingKeyFor(id);
    return 'now';
  } catch (error) {
    if (/inspect provider "\w+" is already registered/.test(causeOf(error))) return 'afterRestart';
    throw error;
  }
}

/** The one that its log names; failing that `standard`, or else the default. */
export async function mountPreset(ctx: Context, agentCtx: Context): Promise<void> {
  const roster = ctx.get('agentPresets');
  if (!roster) return;
  const session = agentCtx.agent?.session;
  const logged = session && resolveSessionPreset(session);
  const id = logged ?? (await roster.standingKeyFor(STANDARD).then(() => STANDARD, () => undefined));
  if (id !== STANDARD) await mountRows(ctx, PRESET_ROWS);
  await roster.mount(agentCtx, id);
}
