import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { bash, byPrompt } from '../support/script.mjs';
import { createWorld } from '../support/world.mjs';
import { openBrowser, Tab } from './support.mjs';

const MARKUP = '</script><script>broke=1</script><!--';
const HOSTILE = `1 ${MARKUP} a\u2028b \x1b[2J\x1b]2;taken\x07 end`;

test('an exported page replays the conversation offline, and its text stays text', async (t) => {
  const replies = [{ tools: [bash('cat hostile; seq 101 140')] }, { text: `Reply ${HOSTILE}` }];
  const world = await createWorld(t, byPrompt({ [HOSTILE]: replies }));
  writeFileSync(join(world.cwd, 'hostile'), `Output ${HOSTILE}\n`);
  const { code, stdout } = await world.run(['--plain', HOSTILE], { input: 'second prompt\n/export page.html\n' });
  assert.equal(code, 0, stdout);

  const context = await openBrowser(t, { offline: true });
  const requests = [];
  context.on('request', (request) => requests.push(request.url()));
  const url = pathToFileURL(join(world.cwd, 'page.html')).href;
  const tab = await Tab.open(context, url);
  await tab.until('Turn 1/2');
  await tab.until(`› 1 ${MARKUP} a�b ␛[2J`);
  await tab.until(/Reply .*broke=1.*␛\[2J/);
  assert.equal(await tab.page.title(), 'A short title');
  assert.doesNotMatch(await tab.text(), /Output/);
  await tab.press('o');
  await tab.until(`Output 1 ${MARKUP}`);

  await tab.page.mouse.move(300, 300);
  await tab.page.mouse.wheel(0, 200);
  await tab.until((text) => !text.includes('› '));
  await tab.press('ArrowRight');
  await tab.until('You said: second prompt');
  await tab.press('/');
  await tab.type('133');
  await tab.press('Enter');
  await tab.until(/Turn 1\/2[^]*│ 133/);

  await tab.page.setViewportSize({ width: 360, height: 400 });
  await tab.until(/^╭.{20,45}╮\n(│.*│\n)+╰.*╯\n$/);
  assert.equal(await tab.page.evaluate(() => globalThis.broke), undefined);
  assert.deepEqual([requests, tab.errors], [[url], []]);
});
