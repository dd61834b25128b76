import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { call, openSocket, statusOf, STRANGERS } from './raw.mjs';
import { eventually, openBrowser, PATIENCE_MS, serve, Tab } from './support.mjs';
import { beginConversation, setUp, WEB_UI, webApi } from './web-ui.mjs';

test('the Terminal tab shares a conversation, its approvals and its questions with the web UI', async (t) => {
  const world = await setUp(t);
  const harness = world.start(WEB_UI, { cols: 200 });
  await harness.until('#dshline=', PATIENCE_MS);
  const [pairing] = /http:\S+#dshline=\S+/.exec(harness.text());
  const { origin } = new URL(pairing);
  const api = webApi(origin);
  await api('workspace.create', { path: world.cwd });

  const tab = await Tab.open(await openBrowser(t, { colorScheme: 'light', viewport: { width: 1200, height: 760 } }), origin);
  const { page } = tab;
  const show = (name) => page.getByRole('tab', { name }).click();
  await beginConversation(page, 'wider 1');
  await page.getByRole('button', { name: 'Allow once' }).waitFor();
  await show('Terminal');
  await tab.until(/asks to use bash:.*\n.*echo granted[^]*Allow once/);
  assert.equal(await page.locator('[data-composer-seat]').isVisible(), false);
  const [sessionId] = /session-\S+/.exec(await tab.text());

  await tab.press('Enter');
  await tab.until('Finished wider 1: granted-42');
  assert.doesNotMatch(await tab.text(), /interrupted/);
  await tab.submit('ask 1');
  await tab.until(/╭[^]*Medlar[^]*╯/);
  await tab.press('Enter');
  await tab.until(/Finished ask 1:.*Quince/);

  await tab.submit('/model');
  await tab.until(/─ Model[^]*v4-pro/);
  await tab.press('ArrowDown');
  await tab.press('Enter');
  await eventually(async () => (await api('session.models', { sessionId })).current.model === 'deepseek-v4-pro', () => tab.text());

  await tab.submit('delegate');
  await tab.until('Finished delegate');
  assert.equal(world.model.requests.find(({ prompt }) => prompt.includes('as a child')).body.model, 'deepseek-v4-pro');

  await tab.submit('wider 2');
  await tab.until('Allow once');
  await tab.type('kept draft');
  await show('Chat');
  await page.getByRole('button', { name: 'Allow once' }).click();
  await page.getByText('Finished wider 2: granted-42').waitFor();
  await show('Terminal');
  await tab.until(/Finished wider 2[^]*› kept draft/);
  assert.doesNotMatch(await tab.text(), /Allow once/);

  const background = () => page.locator('.dshline').evaluate((box) => box.style.background);
  const light = await background();
  await page.emulateMedia({ colorScheme: 'dark' });
  await eventually(async () => (await background()) !== light);
  await api('session.selectModel', { sessionId, provider: 'deepseek-official', model: 'deepseek-v4-flash' });
  await tab.until(/╰─.*v4-flash.*\n(?![^]*╰)/);
  await page.reload();
  await tab.until(/Finished wider 1[^]*› kept draft/);
  assert.deepEqual(tab.errors, []);

  await world.start(['--resume', sessionId]).until('is open in another', PATIENCE_MS);

  const link = `${origin}/dshline/link`;
  for (const headers of STRANGERS) {
    assert.equal(await statusOf(`${origin}/dshline/dist/remote.js`, headers), 403);
    await assert.rejects(openSocket(link, '', headers), /403/);
  }
  const refusal = async (token) => {
    const socket = await openSocket(link, token);
    t.after(() => socket.terminate());
    return (await call(socket, 'web.awaitTab')).data.failure?.kind;
  };
  assert.equal(await refusal(''), 'unpaired');
  const paired = await Tab.open(page.context(), pairing);
  assert.equal(await refusal(await eventually(() => paired.page.evaluate(() => sessionStorage.getItem('dshline.token')))), undefined);
});

test('the web UI works on when dshline cannot load', async (t) => {
  const world = await setUp(t);
  rmSync(join(world.dshHome, 'profiles/web/node_modules/dshline/pkg'), { recursive: true });
  const server = await serve(t, world, WEB_UI);
  await eventually(() => server.output().includes('the Terminal tab is off'), server.output);
  await webApi(server.url)('workspace.create', { path: world.cwd });
  const { page } = await Tab.open(await openBrowser(t), server.url);
  await beginConversation(page, 'hello');
  await page.getByRole('tab', { name: 'Terminal' }).click();
  await page.getByText('dshline could not start here').waitFor();
  await page.getByRole('tab', { name: 'Chat' }).click();
  await page.getByText('You said: hello').waitFor();
});
