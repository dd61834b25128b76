import assert from 'node:assert/strict';
import { globSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { bash, byPrompt } from '../support/script.mjs';
import { createWorld } from '../support/world.mjs';

const LONG = Array.from({ length: 2000 }, (_, index) => `- point ${index} of the list\n`).join('');

const bookmarksIn = (world) => globSync(join(world.dshHome, 'sessions/*/*/dshline-bookmark'));
const count = (term, text) => term.text().split(text).length - 1;

async function converse(world, args, wanted) {
  const term = world.start(args);
  await term.until(wanted);
  const text = term.text();
  term.type('\x04');
  assert.equal(await term.exited(), 0);
  return text;
}

async function worldWithBookmark(t) {
  const world = await createWorld(t, byPrompt({ go: [{ tools: [bash('echo from-the-tool')] }, { text: [`${LONG}\nThe end.`] }] }));
  await converse(world, ['go'], /The end\.[^]*● ready/);
  return world;
}

test('a reopened conversation shows before Harness has started, and goes on with the prices of today', async (t) => {
  const world = await worldWithBookmark(t);
  assert.equal(statSync(bookmarksIn(world)[0]).mode & 0o777, 0o600);
  writeFileSync(join(world.dshHome, 'cordis.patch.yml'), '- { id: dshline, config: { pricing: { deepseek-v4-flash: { input: 1000, cachedInput: 0, output: 0 } } } }');
  const GATE = join(world.root, 'gate');
  const term = world.start(['-c'], { env: { GATE, NODE_OPTIONS: `--require ${join(import.meta.dirname, 'fixtures/gate.cjs')}` } });
  await term.until(/The end\.[^]*○ starting/);
  await term.submit('early');
  writeFileSync(GATE, '');
  await term.until(/You said: early[^]*● ready.*\$0\.60/);
  for (const text of ['dshline 0', '› go', 'point 0 ', 'point 1999 ', 'The end.', '› early']) assert.equal(count(term, text), 1, text);
  assert.deepEqual(bookmarksIn(world), []);
  term.type('\x1b[A\x1b[A');
  await term.until('│ › go');
});

test('a bookmark that is damaged, outdated or of another conversation changes nothing that is reopened', async (t) => {
  const world = await worldWithBookmark(t);
  const [bookmark] = bookmarksIn(world);
  const reopen = async (change) => {
    change(readFileSync(bookmark, 'utf8'));
    return converse(world, ['-c'], '● ready');
  };
  const whole = await reopen(() => rmSync(bookmark));
  assert.match(whole, /from-the-tool[^]*point 1999 /);
  assert.equal(await reopen(() => {}), whole);
  assert.equal(await reopen((text) => writeFileSync(bookmark, text.slice(0, text.length / 3))), whole);
  assert.ok((await reopen((text) => writeFileSync(bookmark, text.replace(/session-[\da-f-]+/, 'another')))).endsWith(whole));

  const outdated = readFileSync(bookmark, 'utf8').replace('point 0 ', 'stale ');
  await converse(world, ['-c', 'more'], /You said: more[^]*● ready/);
  assert.match(await reopen(() => writeFileSync(bookmark, outdated)), /^(?![^]*stale)[^]*You said: more/);

  await converse(world, ['newer'], /You said: newer[^]*● ready/);
  assert.equal(bookmarksIn(world).length, 1);
  await converse(world, ['--resume', /session-[\da-f-]+/.exec(whole)[0]], '● ready');
  assert.match(await reopen(() => {}), /^(?![^]*The end)[^]*You said: newer/);
});
