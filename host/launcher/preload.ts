// Loaded into Harness's process ahead of Harness. Unlike NODE_COMPILE_CACHE, this does not reach the agent's commands.
import { enableCompileCache } from 'node:module';
import { join } from 'node:path';
import { cacheDir } from '../paths.ts';

enableCompileCache(join(cacheDir(), 'compile-cache'));
