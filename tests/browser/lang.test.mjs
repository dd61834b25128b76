import assert from 'node:assert/strict';
import test from 'node:test';
import { createScriptedWorld, openBrowser, serve, Tab } from './support.mjs';

test("a tab follows the browser's language until /lang stores one", async (t) => {
  const world = await createScriptedWorld(t);
  const { url } = await serve(t, world, ['--web', '--no-open']);
  const context = await openBrowser(t, { locale: 'zh-CN' });
  const tab = await Tab.open(context, url);
  await tab.until('就绪');
  await tab.submit('/lang en');
  await tab.until('● ready');

  const stranger = await (await openBrowser(t, { locale: 'zh-CN' })).newPage();
  await stranger.goto(url);
  await stranger.getByText('此链接已被使用').waitFor();
  assert.deepEqual(tab.errors, []);
});
