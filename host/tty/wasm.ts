import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { initSync } from '../../pkg/core.js';
import { packageRoot } from '../paths.ts';

export function loadCore(): void {
  // The first frame runs few of the module's functions, and need not wait for the rest to be checked.
  process.getBuiltinModule('node:v8').setFlagsFromString('--wasm-lazy-validation');
  initSync({ module: readFileSync(join(packageRoot, 'pkg/core_bg.wasm')) });
}
