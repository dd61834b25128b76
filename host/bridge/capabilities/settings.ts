// The `dshline` section of Harness's settings, over the defaults in the plugin's row.
import { settingsNamespace, type SettingsScope } from '@deepseek-ai/dsh-settings';
import z from '@deepseek-ai/schemastery';
import type { Settings } from '../../../pkg/protocol.d.ts';
import { failureOf, KnownFailure } from '../../driver/answer.ts';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';

const FIELDS = {
  enter: z.union(['queue', 'steer'] as const),
  theme: z.union(['default', 'high-contrast', 'ember', 'tide', 'paper'] as const),
  usage: z.union(['cost', 'tokens', 'off'] as const),
  currency: z.union(['usd', 'cny'] as const),
} satisfies Record<keyof Settings, unknown>;

const setFields = (values: object): Settings =>
  Object.fromEntries(Object.entries(values).filter(([name, value]) => name in FIELDS && value !== null && value !== undefined));

export function settings(bridge: Bridge): Capability {
  const schema: z<Settings> = z.object(FIELDS);
  let scope: SettingsScope<Settings> | undefined;
  let unregistered: unknown = new KnownFailure('unavailable', 'settings');
  let current: Settings = {};
  try {
    current = schema(setFields(bridge.config));
    scope = bridge.ctx.get('settings')?.register(settingsNamespace('dshline'), schema, { base: current });
    current = scope?.get() ?? current;
  } catch (error) {
    unregistered = error;
    bridge.problems.push(failureOf(error, 'badSettings'));
  }
  scope?.watch((next) => {
    current = next;
    bridge.refresh();
  });

  return {
    calls: {
      async 'settings.save'(changes) {
        current = schema({ ...current, ...setFields(changes) });
        bridge.refresh();
        if (!scope) throw unregistered;
        await scope.update(setFields(changes));
      },
    },
    facts: () => ({ settings: setFields(current) }),
  };
}
