// One HTML file with the viewer, the core and a conversation. The conversation is in base64, so none of it is markup.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { packageRoot } from '../../paths.ts';

const packed = async (data: string | Buffer) => (await promisify(gzip)(data)).toString('base64');

export async function page(conversationJson: string): Promise<string> {
  const [script, core, log] = await Promise.all([
    readFile(join(packageRoot, 'dist/viewer.js'), 'utf8'),
    readFile(join(packageRoot, 'pkg/core_bg.wasm')).then(packed),
    packed(conversationJson),
  ]);
  const hash = createHash('sha256').update(script).digest('base64');
  // xterm.js writes style elements of its own.
  const policy = `default-src 'none'; script-src 'sha256-${hash}' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>dshline</title>
<style>body { margin: 0 } main { position: fixed; inset: 0 }</style>
<main></main>
<script type="text/plain" id="conversation">${log}</script>
<script type="text/plain" id="core">${core}</script>
<script type="module">${script}</script>
`;
}
