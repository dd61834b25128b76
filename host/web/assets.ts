// Every file that is served. No part of a request becomes a path.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../paths.ts';

export interface Asset {
  type: string;
  body: string | Buffer;
  /** With one, a browser may keep the file and its compiled code, and asks each time whether they still hold. */
  etag?: string;
}

const VIEW = ['dist/remote.js', 'pkg/core_bg.wasm'];
const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>dshline</title>
<style>body { margin: 0 } main { position: fixed; inset: 0 }</style>
<link rel="preload" href="pkg/core_bg.wasm" as="fetch" crossorigin>
<link rel="modulepreload" href="dist/remote.js">
<script type="module" src="dist/page.js"></script>
<main></main>
`;

/** Read at once, so that an update of the package cannot pair a new page with a running bridge. */
function files(...paths: string[]): [string, Asset][] {
  return paths.map((path) => {
    const body = readFileSync(join(packageRoot, path));
    const etag = `"${createHash('sha256').update(body).digest('base64url')}"`;
    return [`/${path}`, { type: path.endsWith('.wasm') ? 'application/wasm' : 'text/javascript', body, etag }];
  });
}

export const tabAssets = () => new Map([['/', { type: 'text/html', body: PAGE }], ...files('dist/page.js', ...VIEW)]);
export const webUiAssets = () => new Map(files(...VIEW));
