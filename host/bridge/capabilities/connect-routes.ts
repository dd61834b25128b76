// Reads routes as they are at one moment, from the adapters, the settings and the credential store.
import { credentialRef } from '@deepseek-ai/dsh-credentials';
import type { LlmConfigurableProvider } from '@deepseek-ai/dsh-llm';
import type { SettingsDescriptor } from '@deepseek-ai/dsh-settings';
import z from '@deepseek-ai/schemastery';
import type { CatalogModel, CustomRoute, ProfilePlace, ProviderRoute, RouteKey } from '../../../pkg/protocol.d.ts';
import { KnownFailure } from '../../driver/answer.ts';
import type { Bridge } from '../bridge.ts';
import { field } from './key.ts';

/** The one adapter whose profile can describe a whole route. */
export const CUSTOM_NAMESPACE = 'llm-pi-ai';

interface Profile {
  baseURL?: string;
  api?: string;
  headers?: Record<string, string>;
  models?: { id: string }[];
}

const customPlace = (id: string): ProfilePlace => ({ namespace: CUSTOM_NAMESPACE, path: ['providers', id] });

/** The name under which Harness's web UI stores a route's key. */
const usualReference = (id: string): string => `${id.toUpperCase().replace(/[^A-Z0-9]+/g, '_')}_API_KEY`;

export const catalogModel = ({ id, ...fields }: { id: string }): CatalogModel => ({ id, fields });

export class Routes {
  readonly #bridge: Bridge;
  readonly #sections: Map<string, SettingsDescriptor>;
  readonly #schemas = new Map<string, z>();
  readonly #active: Set<string>;
  readonly #configurable: readonly LlmConfigurableProvider[];
  readonly #writable: boolean;

  constructor(bridge: Bridge) {
    const [llm, settings] = [bridge.need('llm'), bridge.ctx.get('settings')];
    this.#bridge = bridge;
    this.#sections = new Map(settings?.describe({ redactSecrets: true }).map((section) => [section.ns, section]));
    this.#active = new Set(llm.listProviders().map(({ id }) => id));
    this.#configurable = llm.listConfigurableProviders();
    this.#writable = settings?.writable ?? false;
  }

  get extensible(): boolean {
    return this.#writable && this.#sections.has(CUSTOM_NAMESPACE);
  }

  list(): Promise<ProviderRoute[]> {
    return Promise.all(this.#configurable.map((route) => this.#route(route)));
  }

  async custom(id: string): Promise<CustomRoute> {
    const place = customPlace(id);
    const section = this.#sections.get(CUSTOM_NAMESPACE);
    if (!section) throw new KnownFailure('unavailable', CUSTOM_NAMESPACE);
    const [resolved, user, base] = (['value', 'user', 'base'] as const).map((layer) => this.#profile(place, layer));
    // Resolved models are filled with defaults, which saving them would write into the user's file.
    const models = (user?.models ?? base?.models ?? []).map(catalogModel);
    return {
      place,
      revision: section.revision,
      exists: this.#active.has(id) || this.#configurable.some(({ provider }) => provider === id),
      profile: { endpoint: resolved?.baseURL ?? '', protocol: resolved?.api ?? '', headers: resolved?.headers ?? {}, models },
      protocols: this.#fields(place).api?.list?.map(({ value }) => String(value)) ?? [],
      key: await this.#key(id, place),
    };
  }

  async #route({ provider: id, displayName, settingsNs, settingsPath, declared }: LlmConfigurableProvider): Promise<ProviderRoute> {
    const place = { namespace: settingsNs, path: [...settingsPath] };
    const active = this.#active.has(id);
    const own = this.#profile(place, 'user');
    return {
      id,
      name: displayName,
      place,
      active,
      // A route whose models cannot be listed must still be open to repair.
      models: active ? await this.#bridge.need('llm').listModels(id).then(({ length }) => length, () => null) : null,
      custom: declared === true && settingsNs === CUSTOM_NAMESPACE,
      writable: this.#writable && this.#sections.has(settingsNs),
      removable: Boolean(own && (settingsPath.length > 0 || Object.keys(own).length > 0)),
      key: await this.#key(id, place),
    };
  }

  async #key(id: string, place: ProfilePlace): Promise<RouteKey | null> {
    const credentials = this.#bridge.ctx.get('credentials');
    const [name] = Object.entries(this.#fields(place)).find(([, { meta }]) => meta.role === 'credential-ref') ?? [];
    if (!credentials || !name) return null;
    const given = field(this.#profile(place, 'value'), name);
    const named = typeof given === 'string';
    const reference = named ? given : usualReference(id);
    // An id written by hand may start with a digit, which no reference can.
    if (/^\d/.test(reference)) return null;
    const { source, writable } = await credentials.describe(credentialRef(reference));
    return { field: name, reference, named, source, writable };
  }

  #profile({ namespace, path }: ProfilePlace, layer: 'value' | 'user' | 'base'): Profile | undefined {
    return path.reduce(field, this.#sections.get(namespace)?.[layer]) as Profile | undefined;
  }

  /** The schemas of a profile's fields. */
  #fields({ namespace, path }: ProfilePlace): Record<string, z> {
    const section = this.#sections.get(namespace);
    if (section && !this.#schemas.has(namespace)) this.#schemas.set(namespace, new z(section.schema as z));
    return path.reduce((schema, name) => schema?.inner ?? schema?.dict?.[name], this.#schemas.get(namespace))?.dict ?? {};
  }
}
