import assert from 'node:assert/strict';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { wrappedHarness } from '../support/harnesses.mjs';
import { createWorld } from '../support/world.mjs';

for (const [fault, file, content, cause] of [
  ['a tab', 'settings.yaml', 'dshline:\n\tenter: steer\n', 'settings.yaml, line 2, column 1: indented with a tab'],
  ['a repeated key', 'settings.yaml', 'a: 1\na: 2\n', 'settings.yaml, line 2, column 1: this key is given twice'],
  ['UTF-16', 'settings.yaml', Buffer.from('\uFEFFa: 1\n', 'utf16le'), 'settings.yaml must be UTF-8'],
  ['an open bracket', 'cordis.patch.yml', '- id: [\n', 'cordis.patch.yml, line 2, column 1: unexpected end'],
  ['no list', 'cordis.patch.yml', 'a: 1\n', 'cordis.patch.yml must hold a YAML list'],
  ['a missing plugin', 'cordis.patch.yml', '- insert: [{ id: x, name: no-such-plugin }]\n', 'the plugin no-such-plugin, which is not installed'],
]) {
  test(`${fault} in ${file} is named, and not blamed on Harness`, async (t) => {
    const world = await createWorld(t);
    writeFileSync(join(world.dshHome, file), content);
    const { code, stderr } = await world.run(['--setup']);
    assert.equal(code, 1);
    assert.ok(stderr.includes(cause), stderr);
    assert.doesNotMatch(stderr, /^\s+at |cannot start/m);
  });
}

test('a broken settings file shows in the terminal with its line', async (t) => {
  const world = await createWorld(t);
  writeFileSync(join(world.dshHome, 'settings.yaml'), 'a:\n\tb: 1\n');
  const term = world.start([], { cols: 200 });
  await term.until('settings.yaml, line 2, column 1');
  assert.doesNotMatch(term.text(), /--setup|node_modules/);
});

test('prices that would miss their row are named', async (t) => {
  const world = await createWorld(t);
  const patches = ['{ id: DSH-line, config: { pricing: {} } }', '{ id: dshline, pricing: {}, config: { prices: {} } }', '{ id: of-another-profile, config: { a: 1 } }'];
  writeFileSync(join(world.dshHome, 'cordis.patch.yml'), patches.map((patch) => `- ${patch}\n`).join(''));
  const term = world.start([], { cols: 200 });
  await term.until(/prices is not one of .*pricing[^]*no row has the id "DSH-line"[^]*belong under "config:"[^]*● ready/);
  assert.equal(term.text().match(/✗/g).length, 3);
});

test('a boot that loses the race for the profile starts again, with the first message kept', async (t) => {
  const world = await createWorld(t);
  const lost = join(world.root, 'lost');
  const DSH_BIN = wrappedHarness(world, `mkdir "${lost}" 2>/dev/null && { echo 'TypeError: config file must be a top-level array' >&2; exit 1; }`);
  await world.start(['hello'], { env: { DSH_BIN } }).until('Hello.');
  assert.equal(existsSync(lost), true);
  assert.equal(world.model.requests.length, 1);
});

test("Harness's stray output never reaches the screen", async (t) => {
  const world = await createWorld(t);
  const DSH_BIN = wrappedHarness(world, 'yes STRAY | head -100000; echo STRAY >&2');
  const term = world.start(['hello'], { env: { DSH_BIN } });
  await term.until('Hello.');
  assert.doesNotMatch(term.raw, /STRAY/);
});

test('quitting while Harness hangs in its boot ends it', async (t) => {
  const world = await createWorld(t);
  const term = world.start([], { env: { DSH_BIN: wrappedHarness(world, 'exec sleep 600') } });
  await term.until(() => term.screen.modes.bracketedPasteMode);
  await term.settle();
  const [, child] = term.pids();
  assert.ok(child);
  term.type('\x04');
  assert.equal(await term.exited(), 0);
  assert.equal(existsSync(`/proc/${child}`), false);
});
