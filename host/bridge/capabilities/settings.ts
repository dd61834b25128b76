// The `dshline` section of Harness's settings, over the defaults in the plugin's row.
import { settingsNamespace, type SettingsScope } from '@deepseek-ai/dsh-settings';
import z from '@deepseek-ai/schemastery';
import type { Settings } from '../../../pkg/protocol.d.ts';
import { failureOf, KnownFailure } from '../../driver/answer.ts';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';
import { guardSection, SECTION } from './settings-section.ts';

const FIELDS = {
  enter: z.union(['queue', 'steer'] as const),
  theme: z.union(['default', 'high-contrast', 'ember', 'tide', 'paper'] as const),
  usage: z.union(['cost', 'tokens', 'off'] as const),
  currency: z.union(['usd', 'cny'] as const),
  lang: z.union(['en', 'zh', 'auto'] as const),
} satisfies Record<keyof Settings, unknown>;

type Written = Record<string, unknown>;

const schema: z<Settings> = z.object(FIELDS);
const isField = (name: string): name is keyof Settings => Object.hasOwn(FIELDS, name);
const setFields = (values: object): Written =>
  Object.fromEntries(Object.entries(values).filter(([name, value]) => isField(name) && value !== null && value !== undefined));

/** Each value is checked by itself, and a bad one leaves that field as it was `before`. */
function read(written: Written, before: Settings): { values: Settings; faults: string[] } {
  const values: Settings = {};
  const faults: string[] = [];
  for (const [name, value] of Object.entries(written)) {
    try {
      if (!isField(name)) faults.push(`${SECTION}.${name} is not one of ${Object.keys(FIELDS).join(', ')}`);
      else Object.assign(values, schema(setFields({ [name]: typeof value === 'string' ? value.trim().toLowerCase() : value })));
    } catch (error) {
      faults.push(failureOf(error).detail.replace(/^\$/, SECTION));
      Object.assign(values, setFields({ [name]: before[name as keyof Settings] }));
    }
  }
  return { values, faults };
}

export function settings(bridge: Bridge): Capability {
  let told: string[] = [];

  function report(error: unknown): void {
    const data = failureOf(error, 'badSettings');
    if (bridge.hubs.size === 0) bridge.problems.push(data);
    for (const hub of bridge.hubs.values()) hub.broadcast({ type: 'problem', data });
  }

  function adopt(written: Written, base: Settings): void {
    const { values, faults } = read(written, bridge.settings);
    faults.filter((fault) => !told.includes(fault)).forEach(report);
    [bridge.settings, told] = [{ ...base, ...values }, faults];
    bridge.refresh();
  }

  adopt(setFields(bridge.config), {});
  const base = bridge.settings;
  let store: (changes: Written) => Promise<void> = () => Promise.reject(new KnownFailure('unavailable', 'settings'));
  try {
    const provider = bridge.ctx.get('settings');
    if (provider) {
      const checkWritable = guardSection(bridge.ctx, provider, report);
      // With the real schema here, one bad value would cost the whole section, and saving too.
      const scope: SettingsScope<Written> = provider.register(settingsNamespace(SECTION), z.dict(z.any()), { base: setFields(base) });
      adopt(scope.get(), base);
      scope.watch((next) => adopt(next, base));
      store = async (changes) => {
        checkWritable();
        await scope.update(changes);
      };
    }
  } catch (error) {
    store = () => Promise.reject(error);
    report(error);
  }

  return {
    calls: {
      async 'settings.save'(changes) {
        bridge.settings = schema({ ...bridge.settings, ...setFields(changes) });
        bridge.refresh();
        await store(setFields(changes));
      },
    },
    facts: () => ({ settings: setFields(bridge.settings) }),
  };
}
