// The Harness that dshline is tested with, and where a copy of it lives.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../harness/package.json' with { type: 'json' };

export const knownGoodVersion: string = manifest.dependencies['@deepseek-ai/dsh'];

/** The manifest's own version goes up with every change to its lockfile, so a stale copy is never taken for this one. */
export const knownGoodFolder = (parent: string): string => join(parent, 'harness', `${knownGoodVersion}-${manifest.version}`);

export const knownGoodEntry = (parent: string): string => join(knownGoodFolder(parent), 'node_modules/@deepseek-ai/dsh/lib/bin.js');

export const hasKnownGood = (parent: string): boolean => statSync(knownGoodEntry(parent), { throwIfNoEntry: false }) !== undefined;
