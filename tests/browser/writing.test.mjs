import assert from 'node:assert/strict';
import test from 'node:test';
import { addVisionModel, PNG } from '../e2e/writing-images.mjs';
import { createWorld } from '../support/world.mjs';
import { openBrowser, recordOpener, serve, Tab } from './support.mjs';

test('a page attaches an image from the clipboard, and runs a typed command', async (t) => {
  const world = await createWorld(t);
  addVisionModel(world);
  const server = await serve(t, world, ['--web'], recordOpener(world).env);
  const tab = await Tab.open(await openBrowser(t, { permissions: ['clipboard-read', 'clipboard-write'] }), server.url);
  await tab.until('● ready');
  await tab.submit('/model deepseek-official/seeing');
  await tab.until(/╰─.*seeing/);
  await tab.page.keyboard.type('!echo $((6*7))\n', { delay: 60 });
  await tab.until('│ 42');

  await tab.page.evaluate(
    (bytes) => navigator.clipboard.write([new globalThis.ClipboardItem({ 'image/png': new Blob([new Uint8Array(bytes)], { type: 'image/png' }) })]),
    [...PNG],
  );
  await tab.press('Control+v');
  await tab.until('› [image: image.png]');
  await tab.press('Enter');
  await tab.until('Hello.');
  assert.match(JSON.stringify(world.model.requests[0].body), /data:image\/png;base64,/);
  assert.deepEqual(tab.errors, []);
});
