// Where dshline's own files are. The folders are looked up on each call, since the demo moves them.
import { dirname, resolve } from 'node:path';
import envPaths from 'env-paths';

/** Holds package.json, dist/ and pkg/. This file and the bundles both sit one level below it. */
export const packageRoot = dirname(import.meta.dirname);

function folder(kind: 'data' | 'log' | 'cache'): string {
  const { DSHLINE_HOME } = process.env;
  return DSHLINE_HOME ? resolve(DSHLINE_HOME, kind) : envPaths('dshline', { suffix: '' })[kind];
}

export const dataDir = (): string => folder('data');
export const stateDir = (): string => folder('log');
export const cacheDir = (): string => folder('cache');
