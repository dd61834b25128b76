import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { packageRoot } from '../../host/paths.ts';
import { openBrowser, Tab } from './support.mjs';

test('the example in the manual runs', async (t) => {
  const [, html] = /```html\n([^]*?)```/.exec(readFileSync(join(packageRoot, 'docs/embedding.md'), 'utf8'));
  const context = await openBrowser(t);
  // Chromium is answered from here, and no request leaves it.
  await context.route('**', (route) => {
    const path = /^\/dshline\/(.+)/.exec(new URL(route.request().url()).pathname)?.[1];
    return route.fulfill(path ? { path: join(packageRoot, path) } : { contentType: 'text/html', body: html });
  });
  const tab = await Tab.open(context, 'http://localhost/');
  await tab.until('ready');
  await tab.submit('hello');
  await tab.until(/› hello\s+You said hello/);
  assert.deepEqual(tab.errors, []);
});

test('the bare core runs in Node through the exports of the package', async () => {
  const { Core, initSync } = await import('dshline/core');
  initSync({ module: readFileSync(new URL(import.meta.resolve('dshline/core.wasm'))) });
  const launch = { cwd: '/shop', open: { type: 'new' }, command: 'dshline', demo: false };
  const core = new Core(Date.now(), { launch, view: 'embedded', size: { columns: 40, rows: 10 }, version: '0', nonce: 'n', env: {} });
  core.keys(Date.now(), Buffer.from('typed'));
  const [bytes, effects] = core.frame(Date.now());
  assert.match(Buffer.from(bytes).toString(), /typed/);
  assert.ok(effects.some(({ data }) => data.method === 'session.open'));
});
