// Boots Harness once with no conversation: that proves the set-up, and fills the compile cache.
import { HarnessProcess } from './child.ts';
import type { Installation } from './choice.ts';
import { BOOT_AFTERMATH_MS, type Failure } from './diagnose.ts';
import { words } from './words.ts';

const PATIENCE_MS = 60_000;

export async function bootFailure(installation: Installation): Promise<Failure | undefined> {
  console.error(words.checking);
  const { promise, resolve } = Promise.withResolvers<Failure | undefined>();
  let timer = setTimeout(resolve, PATIENCE_MS, { blame: 'harness', text: words.neverListened });
  const harness = new HarnessProcess(installation, [], {
    listening() {
      clearTimeout(timer);
      timer = setTimeout(resolve, BOOT_AFTERMATH_MS, undefined);
    },
    receive() {},
    failed: resolve,
  });
  const failure = await promise;
  clearTimeout(timer);
  await harness.close();
  return failure;
}
