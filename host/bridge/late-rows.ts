// Rows of the profile that are slow to load and that most starts never use. The terminal patch leaves each off until it is named here.
import { readFile } from 'node:fs/promises';
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/cordis-plugin-loader';
import type {} from '@deepseek-ai/dsh-settings';

declare global {
  var dshlineRows: Set<string> | undefined;
}

/** Serves every provider but DeepSeek's own, and has no route until one is configured. */
const ADAPTER = 'llm-pi-ai';
/** What presets other than `standard` may need. */
export const PRESET_ROWS = ['code-runtime', 'cordis-host-runner', 'typert-loader', 'typert-gateway'];

const ROWS_BY_AREA: Record<string, string[]> = { connect: [ADAPTER], model: [ADAPTER], roles: [ADAPTER], presets: PRESET_ROWS };

const entriesOf = (ctx: Context, ids: string[]) => [...(ctx.get('loader')?.entries() ?? [])].filter(({ options }) => ids.includes(options.id));

/** A row that the user's own patch disables stays off. */
export async function mountRows(ctx: Context, ids: string[]): Promise<void> {
  for (const id of ids) (globalThis.dshlineRows ??= new Set()).add(id);
  await Promise.all(entriesOf(ctx, ids).map((entry) => entry.refresh().then(() => entry.fiber?.await())));
}

export const rowsForCall = (method: string): string[] | undefined => ROWS_BY_AREA[method.slice(0, method.indexOf('.'))];

export async function mountConfiguredAdapter(ctx: Context): Promise<void> {
  const path = ctx.get('settings')?.documentPath;
  // Harness shows a section only to the plugin that registers it, so the file is asked. Without a file there is no telling.
  const settings = path === undefined ? ADAPTER : await readFile(path, 'utf8').catch(() => '');
  if (settings.includes(ADAPTER) || entriesOf(ctx, [ADAPTER]).some(({ options }) => options.config)) await mountRows(ctx, [ADAPTER]);
}
