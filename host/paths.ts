// Where dshline's own files are. The folders are looked up on each call, since the demo moves them.
import { dirname } from 'node:path';
import envPaths from 'env-paths';
import manifest from '../package.json' with { type: 'json' };

/** Holds package.json, dist/ and pkg/. This file and the bundles both sit one level below it. */
export const packageRoot = dirname(import.meta.dirname);

export const version: string = manifest.version;

const folders = () => envPaths('dshline', { suffix: '' });

export const dataDir = (): string => folders().data;
export const stateDir = (): string => folders().log;
export const cacheDir = (): string => folders().cache;
