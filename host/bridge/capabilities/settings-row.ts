// Finds what was meant for the `dshline` row of a patch file, and which Harness passes over in silence.
import type { Context } from '@deepseek-ai/cordis';
import { words } from '../../launcher/words.ts';
import type { Config } from '../bridge.ts';

const ROW = 'dshline';
const PRICE_FIELDS = ['pricing', 'peakHoursUtc'];

interface Patch {
  id?: unknown;
  config?: unknown;
}

const hasPrices = (value: unknown) => PRICE_FIELDS.some((name) => Object.hasOwn(value ?? {}, name));

/** `settings` are the names that the row takes besides prices. */
export function rowFaults(ctx: Context, config: Config, settings: string[]): string[] {
  const known = [...settings, ...PRICE_FIELDS];
  const rows = [...(ctx.get('loader')?.entries() ?? [])].map(({ options }) => options);
  const patches = rows.flatMap((row) => (row.config as { patches?: Patch[] } | undefined)?.patches ?? []);
  const missesRow = (patch: Patch) => !rows.some(({ id }) => id === patch.id) && (hasPrices(patch.config) || String(patch.id).toLowerCase() === ROW);
  return [
    ...Object.keys(config).filter((name) => !known.includes(name)).map((name) => words.unknownSetting(`cordis.patch.yml: ${name}`, known)),
    ...patches.filter(missesRow).map(({ id }) => words.wrongRow(JSON.stringify(id ?? ''))),
    ...(patches.some(hasPrices) ? [words.outsideConfig] : []),
  ];
}
