import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { initSync } from '../../pkg/core.js';
import { packageRoot } from '../paths.ts';

const V8_FLAGS = [
  // The first frame runs few of the module's functions, and need not wait for the rest to be checked.
  '--wasm-lazy-validation',
  // By default, optimising the functions that a stream keeps warm takes more time than it saves.
  '--wasm-tiering-budget=100000000',
];

export function loadCore(): void {
  process.getBuiltinModule('node:v8').setFlagsFromString(V8_FLAGS.join(' '));
  initSync({ module: readFileSync(join(packageRoot, 'pkg/core_bg.wasm')) });
}
