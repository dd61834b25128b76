// What `dshline --doctor` asks of a Harness that has started.
import { basename } from 'node:path';
import type { Context } from '@deepseek-ai/cordis';
import { credentialRef } from '@deepseek-ai/dsh-credentials';
import type {} from '@deepseek-ai/dsh-sandbox';
import type { KeyHealth, ProfileHealth, SandboxHealth } from '../../../../pkg/protocol.d.ts';
import type { Hub } from '../../hub.ts';
import { keyReference } from '../key.ts';

export async function checkHealth(ctx: Context, hub: Hub): Promise<ProfileHealth> {
  return { preset: ctx.get('agentPresets')?.composedPreset(hub.agent.ctx), key: await key(ctx, hub), sandbox: sandbox(ctx) };
}

async function key(ctx: Context, { conversation: { selection } }: Hub): Promise<KeyHealth | undefined> {
  const reference = selection.current && keyReference(ctx, selection.current.provider);
  if (!reference) return undefined;
  const info = await ctx.get('credentials')?.describe(credentialRef(reference));
  return { reference, source: info?.configured ? (info.source ?? '') : undefined };
}

function sandbox(ctx: Context): SandboxHealth | undefined {
  try {
    // This only builds a command line, but it probes for a runner to do so.
    const confined = ctx.get('sandbox')?.confine(['true'], { mode: 'read-only', workspaceRoot: process.cwd() });
    return confined && { runner: basename(confined.argv[0] ?? ''), enforcement: confined.enforcement };
  } catch {
    return undefined;
  }
}
