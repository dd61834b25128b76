// The `dshline` section of Harness's settings, over the defaults in the plugin's row.
import { settingsNamespace, type SettingsScope } from '@deepseek-ai/dsh-settings';
import z from '@deepseek-ai/schemastery';
import type { Settings } from '../../../pkg/protocol.d.ts';
import { failureOf, KnownFailure } from '../../driver/answer.ts';
import { speak, words } from '../../launcher/words.ts';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';
import { rowFaults } from './settings-row.ts';
import { guardSection, lineEndFaults, SECTION } from './settings-section.ts';

const FIELDS = {
  enter: ['queue', 'steer'],
  theme: ['default', 'high-contrast', 'ember', 'tide', 'paper'],
  usage: ['cost', 'tokens', 'off'],
  currency: ['usd', 'cny'],
  lang: ['en', 'zh', 'auto'],
} satisfies { [Name in keyof Settings]-?: Settings[Name][] };

type Written = Record<string, unknown>;

const schema = z.object(Object.fromEntries(Object.entries(FIELDS).map(([name, values]) => [name, z.union(values)]))) as z<Settings>;
const isField = (name: string): name is keyof Settings => Object.hasOwn(FIELDS, name);
const setFields = (values: object): Written =>
  Object.fromEntries(Object.entries(values).filter(([name, value]) => isField(name) && value !== null && value !== undefined));

/** Each value is checked by itself, and a bad one leaves that field as it was `before`. Faults are worded once `lang` is known. */
function read(written: Written, before: Settings): { values: Settings; faults: (() => string)[] } {
  const values: Written = {};
  const faults: (() => string)[] = [];
  for (const [name, given] of Object.entries(written)) {
    const value = typeof given === 'string' ? given.trim().toLowerCase() : given;
    if (!isField(name)) {
      faults.push(() => words.unknownSetting(`${SECTION}.${name}`, Object.keys(FIELDS)));
    } else if (value === null || FIELDS[name].some((allowed) => allowed === value)) {
      values[name] = value;
    } else {
      faults.push(() => words.badSetting(`${SECTION}.${name}`, JSON.stringify(given), FIELDS[name]));
      values[name] = before[name];
    }
  }
  return { values: setFields(values), faults };
}

export function settings(bridge: Bridge): Capability {
  const provider = bridge.ctx.get('settings');
  let told: string[] = [];

  function report(error: unknown): void {
    const data = failureOf(error, 'badSettings');
    if (bridge.hubs.size === 0) bridge.problems.push(data);
    for (const hub of bridge.hubs.values()) hub.broadcast({ type: 'problem', data });
  }

  function adopt(written: Written, base: Settings): void {
    const { values, faults } = read(written, bridge.settings);
    bridge.settings = { ...base, ...values };
    speak(bridge.settings.lang);
    const worded = [...faults.map((fault) => fault()), ...(provider ? lineEndFaults(provider) : [])];
    worded.filter((fault) => !told.includes(fault)).forEach(report);
    told = worded;
    bridge.refresh();
  }

  adopt(setFields(bridge.config), {});
  const base = bridge.settings;
  let store: (changes: Written) => Promise<void> = () => Promise.reject(new KnownFailure('unavailable', 'settings'));
  try {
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
  rowFaults(bridge.ctx, bridge.config, Object.keys(FIELDS)).forEach(report);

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
