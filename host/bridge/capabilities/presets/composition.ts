// Reads and edits a preset's composition file, keeping its comments and `!!js` expressions.
import { readFile, realpath, stat } from 'node:fs/promises';
import type { Context } from '@deepseek-ai/cordis';
import { evaluate } from '@deepseek-ai/cordis-plugin-loader';
import { type AgentPresets, PresetNotWritableError } from '@deepseek-ai/dsh-agent-presets';
import { writeFileAtomic } from '@deepseek-ai/dsh-atomic-write';
import { type Document, isMap, isScalar, isSeq, parseDocument, Scalar, type YAMLMap } from 'yaml';
import type { PresetRow, PresetToggle, TogglePresetRow } from '../../../../pkg/protocol.d.ts';
import { tryLoading } from './mount.ts';

const JS_TAG = 'tag:yaml.org,2002:js';
/** Starts the comment that keeps an overridden condition until the row is toggled back. */
const OVERRIDDEN = ' was !!js ';

function parse(text: string): Document {
  const document = parseDocument(text, { customTags: [{ tag: JS_TAG, resolve: (source: string) => source }] });
  if (document.errors[0]) throw document.errors[0];
  return document;
}

function* walk(ctx: Context, list: unknown, parent: number[] = []): Generator<{ row: PresetRow; node: YAMLMap }> {
  for (const [index, node] of (isSeq(list) ? list.items : []).entries()) {
    if (!isMap(node)) continue;
    const place = [...parent, index];
    const disabled = node.get('disabled', true);
    const condition = disabled?.tag === JS_TAG ? String(disabled.value) : undefined;
    const enabled = !(condition === undefined ? disabled?.value : evaluate(ctx, condition));
    const group = node.get('group') === true;
    yield { node, row: { place, id: String(node.get('id') ?? ''), package: String(node.get('name') ?? ''), group, enabled, condition } };
    if (group) yield* walk(ctx, node.get('config'), place);
  }
}

export const rowsOf = (ctx: Context, text: string): PresetRow[] => [...walk(ctx, parse(text).contents)].map(({ row }) => row);

/** Undefined if the row is not where it was. */
function toggled(ctx: Context, text: string, wanted: PresetRow): string | undefined {
  const document = parse(text);
  const found = walk(ctx, document.contents).find(({ row }) => row.place.join() === wanted.place.join());
  if (found?.row.id !== wanted.id || found.row.package !== wanted.package) return undefined;
  if (found.row.enabled !== wanted.enabled) return text;

  const before = found.node.get('disabled', true);
  const comment = isScalar(before) ? before.comment : undefined;
  const overridden = comment?.startsWith(OVERRIDDEN) ? comment.slice(OVERRIDDEN.length) : undefined;
  const restores = overridden !== undefined && Boolean(evaluate(ctx, overridden)) === wanted.enabled;
  const after = new Scalar(restores ? overridden : wanted.enabled);
  if (restores) after.tag = JS_TAG;
  else after.comment = found.row.condition ? OVERRIDDEN + found.row.condition : comment;
  found.node.set('disabled', after);
  return document.toString({ lineWidth: 0 });
}

export async function toggle(ctx: Context, roster: AgentPresets, { preset, row, copy }: TogglePresetRow): Promise<PresetToggle> {
  const before = await readFile((await roster.resolve(preset)).path, 'utf8');
  const after = toggled(ctx, before, row);
  if (after === undefined) return 'rowMoved';
  if (copy) await roster.copy(preset, copy);
  const { id, path, trust } = await roster.resolve(copy ?? preset);
  if (trust !== 'user') throw new PresetNotWritableError(id, trust);
  const write = async (text: string) => writeFileAtomic(await realpath(path), text, { mode: (await stat(path)).mode });
  try {
    await write(after);
    // Only loading it shows whether another row needed this one.
    return (await tryLoading(roster, id)) === 'now' ? 'written' : 'needsRestart';
  } catch (error) {
    await (copy ? roster.remove(copy) : write(before));
    throw error;
  }
}
