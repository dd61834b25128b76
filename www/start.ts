// Starts a view. This file is small, so the core compiles and the server answers while the large script is still loading.
import type { Mounted } from './mount.ts';
import type { RemoteOptions } from './remote.ts';
import { fetchStart } from './socket-link.ts';

/** `admitted` settles once the tab has its token, if it is to get one. */
export async function startView(element: HTMLElement, base: string, admitted: Promise<unknown>, options: () => RemoteOptions): Promise<Mounted> {
  const wasm = WebAssembly.compileStreaming(fetch(`${base}/pkg/core_bg.wasm`));
  // `mount` reports a failure, once it gets that far.
  wasm.catch(() => {});
  const script = `${base}/dist/remote.js`;
  const [{ mountRemote }, start] = await Promise.all([import(script) as Promise<typeof import('./remote.ts')>, admitted.then(() => fetchStart(base))]);
  return mountRemote(element, { base, start, wasm }, options());
}
