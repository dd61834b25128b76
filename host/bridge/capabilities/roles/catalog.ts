// The models that a role may use: those of live providers that have a key or a sign-in.
import { readFile } from 'node:fs/promises';
import type { Context } from '@deepseek-ai/cordis';
import { credentialRef } from '@deepseek-ai/dsh-credentials';
import { dshHomePath } from '@deepseek-ai/dsh-home-paths';
import type { ModelChoice, RoleModel } from '../../../../pkg/protocol.d.ts';
import { keyReference } from '../key.ts';

/** dsh-oauth-login's store, and its earlier name. It serves the sign-in `x` as the provider `pi-x`. */
const SIGN_IN_STORES = ['.dsh-oauth-auth.json', '.pi-login-auth.json'];

/** Harness's own sign-ins, which begin with 0.1.1. */
interface CredentialRecords {
  describeRecord?(key: string): Promise<{ configured?: boolean } | undefined>;
}

export async function catalog(ctx: Context): Promise<RoleModel[]> {
  const providers = ctx.get('llm')?.listProviders() ?? [];
  return (await Promise.all(providers.map(({ id }) => modelsOf(ctx, id)))).flat();
}

/** The route as far as it can be served now: without an effort that its model lacks, or not at all. */
export async function liveRoute(ctx: Context, route: ModelChoice): Promise<ModelChoice | undefined> {
  const [found] = await modelsOf(ctx, route.provider, route.model);
  return found && { ...route, effort: found.efforts.find((effort) => effort === route.effort) };
}

/** A provider that fails has no models, and hides no other's. */
async function modelsOf(ctx: Context, provider: string, only?: string): Promise<RoleModel[]> {
  const llm = ctx.get('llm');
  if (!llm?.listProviders().some(({ id }) => id === provider) || !(await hasAccess(ctx, provider).catch(() => false))) return [];
  const models = (await llm.listModels(provider).catch(() => [])).filter(({ id }) => id === (only ?? id));
  return Promise.all(models.map(async ({ id, name }) => {
    const info = await llm.resolveModelInfo(provider, id).catch(() => undefined);
    return { provider, model: id, name, efforts: info?.reasoning?.efforts.map((effort) => effort.id) ?? [] };
  }));
}

async function hasAccess(ctx: Context, provider: string): Promise<boolean> {
  const credentials = ctx.get('credentials');
  const reference = keyReference(ctx, provider);
  if (reference && (await credentials?.describe(credentialRef(reference)))?.configured) return true;
  if (provider.startsWith('pi-') && (await signIns()).includes(provider.slice('pi-'.length))) return true;
  const namespace = ctx.get('llm')?.listConfigurableProviders().find((route) => route.provider === provider)?.settingsNs;
  const record = namespace && (await (credentials as CredentialRecords | undefined)?.describeRecord?.(`${namespace}/${provider}`));
  return Boolean(record && record.configured);
}

/** Only the names are taken from the store. */
async function signIns(): Promise<string[]> {
  for (const name of SIGN_IN_STORES) {
    const text = await readFile(dshHomePath(name), 'utf8').catch(() => undefined);
    if (text !== undefined) return Object.keys((JSON.parse(text) as { credentials?: object }).credentials ?? {});
  }
  return [];
}
