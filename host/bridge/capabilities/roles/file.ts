// `pstack-dsh.json`. People and other plugins write it too, so whatever is not ours to change is kept.
import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { withFileLock, writeFileAtomic } from '@deepseek-ai/dsh-atomic-write';
import { dshHomePath } from '@deepseek-ai/dsh-home-paths';
import z from '@deepseek-ai/schemastery';
import type { ModelChoice, RoleMap } from '../../../../pkg/protocol.d.ts';
import { causeOf } from '../../../driver/answer.ts';
import { words } from '../../../launcher/words.ts';

/** The roles that pstack's playbooks use most. Any other name works as well. */
const USUAL_ROLES = ['feature', 'bug-fix', 'how-explainer', 'independent-verifier', 'poteto-agent', 'comment-sicko'];

interface StoredRoute {
  provider: string;
  model: string;
  reasoningEffort?: string | null;
}

interface StoredRole {
  /** Switches the routes off. */
  inherit?: boolean | null;
  routes?: StoredRoute[] | null;
}

interface Stored {
  version?: unknown;
  roles?: Record<string, StoredRole | null> | null;
}

const route = z.object({ provider: z.string().required(), model: z.string().required(), reasoningEffort: z.string() }).required();
const schema = z.object({ roles: z.dict(z.object({ inherit: z.boolean(), routes: z.array(route) })) }).required();

const rolesPath = () => dshHomePath('pstack-dsh.json');

export const readRoles = (): RoleMap => mapOf(load());

/** `change` gets the role's routes as the file has them now, and may refuse by throwing. */
export async function updateRole(role: string, change: (routes: ModelChoice[]) => ModelChoice[]): Promise<RoleMap> {
  const target = await realpath(rolesPath()).catch(rolesPath);
  return withFileLock(target, async () => {
    const stored = load();
    const roles = new Map(Object.entries(stored.roles ?? {}));
    const before = roles.get(role);
    const routes = storedRoutes(change(routesOf(before)), before?.routes ?? []);
    roles.set(role, { ...before, inherit: routes.length === 0, routes });
    const next = { version: 1, ...stored, roles: Object.fromEntries(roles) };
    const mode = await stat(target).then((file) => file.mode, () => 0o600);
    await writeFileAtomic(target, `${JSON.stringify(next, null, 2)}\n`, { mode });
    return mapOf(next);
  });
}

/** A route that stays on its model keeps its other fields. */
function storedRoutes(routes: ModelChoice[], before: StoredRoute[]): StoredRoute[] {
  const unclaimed = [...before];
  return routes.map(({ provider, model, effort }) => {
    const at = unclaimed.findIndex((old) => old.provider === provider && old.model === model);
    return { ...(at >= 0 && unclaimed.splice(at, 1)[0]), provider, model, reasoningEffort: effort ?? undefined };
  });
}

function routesOf(role: StoredRole | null | undefined): ModelChoice[] {
  const routes = role?.inherit ? [] : (role?.routes ?? []);
  return routes.map(({ provider, model, reasoningEffort }) => ({ provider, model, effort: reasoningEffort || undefined }));
}

function mapOf(stored: Stored): RoleMap {
  const roles = new Map(Object.entries(stored.roles ?? {}));
  const names = new Set([...USUAL_ROLES, ...roles.keys()]);
  return { path: rolesPath(), roles: [...names].map((role) => ({ role, routes: routesOf(roles.get(role)) })) };
}

/** Synchronous, because a turn's tools are settled without waiting for anyone. */
function load(): Stored {
  if (!existsSync(rolesPath())) return {};
  const text = readText();
  if (text.trim() === '') return {};
  const stored = parse(text);
  try {
    // The schema fills in defaults, which must not reach the file.
    schema(structuredClone(stored));
  } catch (error) {
    throw new Error(words.notRoles(rolesPath(), /^\$\.?(.+?) (?:missing|expected)/.exec(causeOf(error))?.[1] ?? 'roles'));
  }
  return stored;
}

function readText(): string {
  let bytes: Buffer;
  try {
    bytes = readFileSync(rolesPath());
  } catch (error) {
    throw new Error(words.unreadable(rolesPath(), causeOf(error)));
  }
  if (!isUtf8(bytes)) throw new Error(words.notUtf8(rolesPath()));
  return new TextDecoder().decode(bytes);
}

function syntaxError(text: string): string {
  try {
    JSON.parse(text);
    return '';
  } catch (error) {
    return error instanceof Error ? error.message : '';
  }
}

function parse(text: string): object {
  const message = syntaxError(text);
  if (!message) return JSON.parse(text) as object;
  const offset = Number(/at position (\d+)/.exec(message)?.[1] ?? strayToken(text));
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  const reason = message.replace(/( in JSON)? at position .*|, (\.\.\.)?".*/s, '');
  throw new Error(words.brokenFile(rolesPath(), String(lines.length), String((lines.at(-1)?.length ?? 0) + 1), words.jsonFault(reason)));
}

/** V8 gives no position for an unexpected token. It ends the shortest start of the text that has one. */
function strayToken(text: string): number {
  let [low, high] = [0, text.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (syntaxError(text.slice(0, middle + 1)).startsWith('Unexpected token')) high = middle;
    else low = middle + 1;
  }
  return low;
}
