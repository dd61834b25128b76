// Asks an endpoint which models it serves.
import { credentialRef } from '@deepseek-ai/dsh-credentials';
import { attributionHeaders } from '@deepseek-ai/dsh-llm';
import type { CatalogModel, DiscoverModels } from '../../../pkg/protocol.d.ts';
import type { Bridge } from '../bridge.ts';
import { catalogModel, CUSTOM_NAMESPACE } from './connect-routes.ts';
import { field } from './key.ts';

/** Harness's own limit. */
const MAX_LISTING_BYTES = 4 << 20;

export async function discoverModels(bridge: Bridge, request: DiscoverModels, signal: AbortSignal): Promise<CatalogModel[]> {
  const { endpoint, protocol, secret, reference, headers } = request;
  const apiKey = secret ?? (reference ? (await bridge.need('credentials').resolve(credentialRef(reference)))?.value : undefined);
  // Harness's discovery sends no headers. It also words the refusal for a protocol that has no listing.
  const models =
    Object.keys(headers).length > 0 && protocol.startsWith('openai-')
      ? await listWithHeaders(request, apiKey, signal)
      : await bridge.need('llm').discoverModels(CUSTOM_NAMESPACE, { baseURL: endpoint, api: protocol, apiKey, signal });
  return models.map(catalogModel);
}

/** Sends what a model request of this route would: its key, then its headers, then Harness's attribution. */
async function listWithHeaders({ endpoint, headers: own }: DiscoverModels, apiKey: string | undefined, signal: AbortSignal) {
  const url = `${endpoint.replace(/\/+$/, '')}/models`;
  const headers = new Headers({ accept: 'application/json' });
  for (const [name, value] of [apiKey ? { authorization: `Bearer ${apiKey}` } : {}, own, attributionHeaders()].flatMap(Object.entries)) {
    try {
      headers.set(name, value);
    } catch {
      // The original error quotes the value.
      throw new Error(`the ${name} header has characters that HTTP cannot carry`);
    }
  }
  // A redirect would take the headers to another host.
  const response = await fetch(url, { headers, signal, redirect: 'manual' }).catch((cause: unknown) => {
    throw new Error(`could not reach ${url}`, { cause });
  });
  if (!response.ok) {
    await response.body?.cancel();
    throw new Error(`${url} answered ${response.status}${[401, 403].includes(response.status) ? '; check the API key and the headers' : ''}`);
  }
  const entries = field(await readJson(response), 'data');
  if (!Array.isArray(entries)) throw new Error(`${url} did not answer with a list of models`);
  return entries.flatMap(listedModel);
}

/** Undefined for a body that is not JSON. */
async function readJson({ body, url }: Response): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > MAX_LISTING_BYTES) throw new Error(`${url} answered with more than ${MAX_LISTING_BYTES} bytes`);
    chunks.push(chunk);
  }
  return new Response(Buffer.concat(chunks)).json().catch(() => undefined);
}

function listedModel(entry: unknown): { id: string }[] {
  const among = (...names: string[]) => names.map((name) => field(entry, name));
  const text = (...names: string[]) => among(...names).find((value): value is string => typeof value === 'string' && value !== '');
  const count = (...names: string[]) => among(...names).find((value) => Number.isSafeInteger(value) && Number(value) > 0);
  const id = text('id');
  const facts = { name: text('name', 'display_name'), contextWindow: count('context_window', 'context_length'), maxTokens: count('max_output_tokens', 'max_tokens') };
  return id ? [{ id, ...Object.fromEntries(Object.entries(facts).filter(([, value]) => value !== undefined)) }] : [];
}
