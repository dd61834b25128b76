import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { initSync } from '../../pkg/core.js';
import { packageRoot } from '../paths.ts';

export function loadCore(): void {
  initSync({ module: readFileSync(join(packageRoot, 'pkg/core_bg.wasm')) });
}
