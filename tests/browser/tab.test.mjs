import assert from 'node:assert/strict';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { createScriptedWorld, eventually, forward, NUMBERED, openBrowser, PATIENCE_MS, recordOpener, serve, Tab } from './support.mjs';

const rowsOf = (text) => text.match(/row \d+ of the list/g);

/** Runs in the page, which then takes software WebGL for a graphics card. */
function claimGpu() {
  const [canvas, gl] = [globalThis.HTMLCanvasElement.prototype, globalThis.WebGL2RenderingContext.prototype];
  const [{ getContext }, { getParameter }, UNMASKED_RENDERER] = [canvas, gl, 0x9246];
  canvas.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
  };
  gl.getParameter = function (name) {
    return name === UNMASKED_RENDERER ? 'a graphics card' : getParameter.call(this, name);
  };
}

test('--web opens a page that converses, takes keys and text as a terminal does, and quits', async (t) => {
  const world = await createScriptedWorld(t);
  const opener = recordOpener(world);
  const server = await serve(t, world, ['--web', 'first words'], opener.env);
  assert.equal(await opener.opened(), server.url);
  const context = await openBrowser(t, { colorScheme: 'light', permissions: ['clipboard-read', 'clipboard-write'] });
  await context.addInitScript(claimGpu);
  const requested = [];
  context.on('request', (request) => requested.push(new URL(request.url()).origin));
  const tab = await Tab.open(context, server.url);
  const { page } = tab;
  await tab.until('You said: first words');
  assert.equal(new URL(page.url()).hash, '');
  assert.equal(await page.locator('.xterm-rows').count(), 0, 'drawn with WebGL');

  await tab.submit('wider');
  await tab.until('Allow once');
  await tab.press('Enter');
  await tab.until('Finished wider: granted-42');

  await tab.type('one two');
  await tab.press('Alt+w');
  await tab.press('Shift+Enter');
  const devtools = await context.newCDPSession(page);
  await devtools.send('Input.imeSetComposition', { text: 'nihao', selectionStart: 5, selectionEnd: 5 });
  await devtools.send('Input.insertText', { text: '你好' });
  await tab.until('你好');
  await page.evaluate(() => navigator.clipboard.writeText('\n<img src=x onerror=alert(1)> 👨‍👩‍👧'));
  await tab.press('Control+v');
  await tab.until('onerror');
  await tab.press('Control+Enter');
  await tab.until('You said: one');
  assert.equal(world.prompts().at(-1), 'one \n你好\n<img src=x onerror=alert(1)> 👨‍👩‍👧');
  assert.equal(await page.locator('img').count(), 0);

  const background = () => page.locator('.dshline').evaluate((box) => box.style.background);
  assert.equal(await background(), 'rgb(255, 255, 255)');
  await page.emulateMedia({ colorScheme: 'dark' });
  await eventually(async () => (await background()) === 'rgb(22, 24, 29)');

  // Rewrapped at this width, the overlay would be taller than the window.
  await tab.submit('/usage');
  await tab.until('Performance');
  await page.setViewportSize({ width: 420, height: 500 });
  await tab.until(/^╭.{20,50}╮$/m);
  await tab.press('Escape');
  await tab.submit('/help');
  await tab.until('In a browser');
  assert.equal((await tab.text()).match(/╭─/g).length, 1);

  const second = await Tab.open(context, server.url);
  await second.page.getByText('has been used or withdrawn').waitFor();
  await page.bringToFront();
  await tab.submit('/exit');
  await tab.until('Resume this conversation');
  assert.equal(await server.exited, 0);
  assert.deepEqual([tab.errors, [...new Set(requested)]], [[], [new URL(server.url).origin]]);
});

test('without a graphics card it draws with the DOM, where widths, copying and links can be seen', async (t) => {
  const world = await createScriptedWorld(t);
  const server = await serve(t, world, ['--web', '--no-open']);
  const context = await openBrowser(t, { args: ['--disable-gpu'], permissions: ['clipboard-read', 'clipboard-write'] });
  const tab = await Tab.open(context, server.url);
  const { page } = tab;
  await tab.until('ready');
  const caret = () => page.locator('.xterm-helper-textarea').evaluate(({ style }) => Math.round(parseFloat(style.left) / parseFloat(style.width)));
  await page.keyboard.insertText('👨‍👩‍👧好');
  await tab.type('x');
  await eventually(async () => (await caret()) === 9, caret);
  assert.match(await tab.text(), /› 👨‍👩‍👧好x/);
  await tab.press('Control+u');

  await tab.submit('[local](file:///nowhere) [remote](http://127.0.0.1/docs) copyme');
  await tab.until(/You said:.*copyme[^]*ready/);
  await page.evaluate(() => (globalThis.open = (url) => (globalThis.opened ??= []).push(url)));
  const row = page.locator('.xterm-rows > div', { hasText: 'You said:' });
  const point = async (word) => {
    const [{ x, y, width, height }, text] = [await row.boundingBox(), await row.textContent()];
    const cell = await page.locator('.xterm-helper-textarea').evaluate(({ style }) => parseFloat(style.width));
    return [Math.min(x + (text.indexOf(word) + 1.5) * cell, width), y + height / 2];
  };
  for (const word of ['local', 'remote']) {
    await page.mouse.move(...(await point(word)), { steps: 3 });
    await page.mouse.click(...(await point(word)), { delay: 50 });
  }
  assert.deepEqual(await eventually(() => page.evaluate(() => globalThis.opened)), ['http://127.0.0.1/docs']);
  await page.mouse.dblclick(...(await point('copyme')));
  await tab.press('Control+c');
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), 'copyme');
  await tab.submit('still here');
  await tab.until(/You said: still here[^]*ready/);
  await tab.submit('/copy');
  await eventually(async () => (await page.evaluate(() => navigator.clipboard.readText())) === 'You said: still here', () => tab.text());
  assert.match(await page.title(), /work/);
});

test('a Harness that is killed or told to end is restarted for the open tab, with the draft and the queue', async (t) => {
  const world = await createScriptedWorld(t);
  const server = await serve(t, world, ['--web', '--no-open', 'slow']);
  const harness = () => Number.parseInt(readFileSync(`/proc/${server.pid}/task/${server.pid}/children`, 'utf8').split(' ').find((pid) => readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes('--profile')));
  process.kill(harness(), 'SIGKILL');
  const [, url] = await eventually(() => /being restarted[^]*(http:\S+)\s/.exec(server.output()), server.output);
  assert.equal(new URL(url).port, new URL(server.url).port);

  const tab = await Tab.open(await openBrowser(t), url);
  await tab.until('w5x');
  await tab.submit('queued');
  await tab.until('1 queued');
  await tab.type('kept draft');
  await tab.until('w60x');
  process.kill(harness(), 'SIGKILL');
  await tab.until(/Harness ended, and is being restarted[^]*1 unsent from before[^]*› kept draft[^]*● ready/);
  await tab.press('Enter');
  await tab.until(/You said: kept draft[^]*● ready/);

  process.kill(harness(), 'SIGTERM');
  await tab.until(/You said: kept draft[^]*being restarted[^]*● ready/);
  assert.equal((await tab.text()).match(/dshline \d/g).length, 1);
  await tab.page.reload();
  await tab.until(/You said: kept draft[^]*● ready/);
  assert.deepEqual(world.prompts(), ['slow', 'kept draft']);
  await eventually(() => globSync(join(world.home, '.local/state/dshline/unsent/*')).length === 0);
  const token = await tab.page.evaluate(() => sessionStorage.getItem('dshline.token'));
  const start = (secret) => fetch(new URL('/start', url), { headers: { authorization: `Bearer ${secret}` } }).then(({ status }) => status);
  assert.deepEqual([await start(token), await start(`1${token}`)], [200, 401]);

  process.kill(harness(), 'SIGKILL');
  assert.equal(await server.exited, 1);
});

test('a dropped socket or a reload loses no row, draft or prompt, and repeats none', async (t) => {
  const world = await createScriptedWorld(t);
  const server = await serve(t, world, ['--web', '--no-open', 'first words']);
  const line = await forward(t, server.url);
  const tab = await Tab.open(await openBrowser(t), line.url);
  await tab.until('You said: first words');

  await tab.submit('count');
  await tab.until('row 3 of');
  line.cut('down');
  await tab.until('Reconnecting');
  await tab.type('half a thought');
  line.mode = 'open';
  await tab.until(NUMBERED.at(-1));
  assert.deepEqual(rowsOf(await tab.text()), NUMBERED);

  for (const [mode, ending] of [['no-up', ' lost'], ['no-down', 'unanswered']]) {
    await tab.until('ready');
    line.mode = mode;
    await tab.submit(ending);
    await (mode === 'no-up' ? tab.until('waiting') : eventually(() => world.prompts().includes(ending)));
    line.cut('open');
    await tab.until(new RegExp(`You said: .*${ending}`));
  }

  await tab.submit('count');
  await tab.until((text) => rowsOf(text).length > NUMBERED.length + 2);
  await tab.submit('queued');
  await tab.type('kept draft');
  await tab.page.reload();
  await tab.until('You said: queued');
  await tab.until('› kept draft');
  assert.deepEqual(rowsOf(await tab.text()), [...NUMBERED, ...NUMBERED]);
  assert.doesNotMatch(await tab.text(), /✗|not sent/);
  assert.deepEqual(world.prompts(), ['first words', 'count', 'half a thought lost', 'unanswered', 'count', 'queued']);

  assert.equal(await server.stop(), 143);
  await tab.until('dshline has ended');
  await world.start().until('› kept draft', PATIENCE_MS);
});

test('a panic of the core in a tab is told, and a reload brings back the conversation and the draft', async (t) => {
  const world = await createScriptedWorld(t);
  const browser = await openBrowser(t);
  // Catches the next size on its way to the core. No window has this width, and a row of an overlay is then longer than any string.
  await browser.addInitScript(() => {
    const { instantiate, Instance } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const { exports } = await instantiate(...args);
      const core_input = (core, now, input) => exports.core_input(core, now, globalThis.armed && input.type === 'refit' ? { ...input, data: { columns: 2 ** 32 - 1, rows: 30 } } : input);
      return Object.create(Instance.prototype, { exports: { value: { ...exports, core_input } } });
    };
  });
  const tab = await Tab.open(browser, (await serve(t, world, ['--web', '--no-open', 'hello'])).url);
  await tab.until('You said: hello');
  await tab.type('to the last key');
  await tab.press('Control+r');
  await tab.until('╮');
  await tab.page.evaluate(() => (globalThis.armed = true));
  await tab.page.setViewportSize({ width: 900, height: 640 });
  await tab.until(/An internal error ended dshline \d[^]*Please report this to whoever.*\npanicked at \S+\.rs:\d+:\d+:\ncapacity overflow/);
  await tab.page.reload();
  await tab.until(/You said: hello[^]*› to the last key/);
});

test('/web shows a terminal\'s conversation in a tab, with the same rows, and either may answer', async (t) => {
  const world = await createScriptedWorld(t);
  const opener = recordOpener(world);
  const terminal = world.start([], { env: opener.env, rows: 40 });
  const see = (wanted) => terminal.until(wanted, PATIENCE_MS);
  await see('ready');
  await terminal.submit('**bold** and `code` in a line');
  await see('You said: bold');
  await terminal.submit('/web');
  const url = await opener.opened();
  await see(url);
  const tab = await Tab.open(await openBrowser(t), url);
  await see('open in a browser tab too');
  await tab.until('You said: bold');

  await tab.submit('wider 1');
  await Promise.all([see('Allow once'), tab.until('Allow once')]);
  terminal.type('\r');
  await tab.until('Finished wider 1: granted-42');
  await terminal.submit('wider 2');
  await Promise.all([see('Allow once'), tab.until('Allow once')]);
  await tab.press('Escape');
  await Promise.all([see(/Finished wider 2[^]*ready/), tab.until(/Finished wider 2[^]*ready/)]);
  await tab.submit('count');
  await Promise.all([see(/row 60 of[^]*ready/), tab.until(/row 60 of[^]*ready/)]);

  // The two differ in width, so only the one long line is left out.
  const transcript = (text) => text.replace(/› \/web\n.*\n\n/, '').replace(/Finished wider 2[^›]*/, '').split('╭─')[0].split('\n').map((row) => row.trimEnd());
  assert.deepEqual(transcript(await tab.text()), transcript(terminal.text()));

  const code = new URL(url).hash.slice(1);
  assert.ok(!terminal.text().includes(code) && !JSON.stringify(world.model.requests).includes(code));
  await tab.submit('/exit');
  await terminal.submit('alone again');
  await see('You said: alone again');
});
