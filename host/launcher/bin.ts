#!/usr/bin/env node
// The `dshline` executable. Nothing else is evaluated until Node is known to be new enough.
import manifest from '../../package.json' with { type: 'json' };
import { words } from './words.ts';

const needed = manifest.engines.node.replace('>=', '');
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
const [neededMajor = 0, neededMinor = 0] = needed.split('.').map(Number);

if (major < neededMajor || (major === neededMajor && minor < neededMinor)) {
  console.error(words.prefixed(words.oldNode(needed, process.versions.node)));
  process.exitCode = 1;
} else {
  void import('./main.ts').then(async ({ main }) => {
    process.exitCode = await main(process.argv.slice(2));
  });
}
