import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { brokenHarness, dataDirOf, relabelledHarness, seedKnownGood } from '../support/harnesses.mjs';
import { createWorld, harness } from '../support/world.mjs';

const WIDE = { cols: 300 };
const NO_HARNESS = { DSH_BIN: undefined, PATH: '/no-such-folder' };
const profileOf = (home) => join(home, 'profiles/dshline');
const separateHomeOf = (world) => join(dataDirOf(world), 'home');

async function newcomer(t) {
  const world = await createWorld(t);
  rmSync(world.dshHome, { recursive: true });
  return world;
}

async function answer(term, question, keys) {
  await term.until(question);
  term.type(keys);
}

test('a first run asks once, then sends the message', async (t) => {
  const world = await newcomer(t);
  const first = world.start(['hello'], WIDE);
  await answer(first, '[Y/n]', '\r');
  await first.until('Hello.');
  await first.close();
  const second = world.start(['hello'], WIDE);
  await second.until('Hello.');
  assert.doesNotMatch(second.text(), /First run/);
});

for (const [way, keys] of [['no', 'n\r'], ['ctrl-c', '\x03'], ['ctrl-d', '\x04']]) {
  test(`${way} at the first-run question changes nothing`, async (t) => {
    const world = await newcomer(t);
    const term = world.start([], WIDE);
    await answer(term, '[Y/n]', keys);
    assert.equal(await term.exited(), 1);
    assert.match(term.text(), /nothing was changed/);
    assert.equal(existsSync(world.dshHome), false);
  });
}

test('with no Harness, --setup installs the known-good one, which then holds a conversation', async (t) => {
  const world = await newcomer(t);
  // It downloads, so it needs the caller's own network settings.
  const network = Object.fromEntries(Object.entries(process.env).filter(([name]) => /proxy|cert|registry|userconfig/i.test(name)));
  const { code, stdout, stderr } = await world.run(['--setup'], { env: { ...network, ...NO_HARNESS } });
  assert.equal(code, 0, stderr);
  assert.ok(stdout.includes(dataDirOf(world)) && stdout.includes(profileOf(world.dshHome)), stdout);
  await world.start(['hello'], { env: NO_HARNESS }).until('Hello.');
});

test('a failed install leaves nothing behind', async (t) => {
  const world = await newcomer(t);
  const { code, stderr } = await world.run(['--setup'], { env: { ...NO_HARNESS, npm_config_offline: 'true' } });
  assert.equal(code, 1);
  assert.match(stderr, /Harness was not installed/);
  assert.deepEqual(readdirSync(dataDirOf(world), { recursive: true }), ['harness']);
  assert.equal(existsSync(world.dshHome), false);
});

test('first runs that race all succeed', async (t) => {
  const world = await newcomer(t);
  const runs = await Promise.all([1, 2, 3].map(() => world.run(['--setup'])));
  for (const { code, stderr } of runs) assert.equal(code, 0, stderr);
  assert.deepEqual(readdirSync(join(profileOf(world.dshHome), 'node_modules')), ['dshline']);
});

test("the profile's copy follows the launcher's content, and nothing else is rewritten", async (t) => {
  const world = await createWorld(t);
  const inProfile = (path) => join(profileOf(world.dshHome), path);
  writeFileSync(inProfile('node_modules/dshline/dist/stamp'), 'an earlier build');
  writeFileSync(inProfile('node_modules/dshline/dist/bridge.js'), 'throw new Error("stale")');
  writeFileSync(inProfile('cordis.patch.yml'), '[] # mine\n');
  await world.start(['hello']).until('Hello.');
  assert.equal(readFileSync(inProfile('cordis.patch.yml'), 'utf8'), '[] # mine\n');
});

test('a profile without dshline is refused, until --setup adds it', async (t) => {
  const world = await createWorld(t);
  const manifest = join(profileOf(world.dshHome), 'package.json');
  writeFileSync(manifest, JSON.stringify({ name: 'mine', dsh: { profile: { bundles: ['@deepseek-ai/dsh-base'] } } }));
  const term = world.start([], WIDE);
  assert.equal(await term.exited(), 1);
  assert.match(term.text(), /package.json does not list dshline's bundles; "dshline --setup"/);
  assert.equal((await world.run(['--setup'])).code, 0);
  assert.equal(JSON.parse(readFileSync(manifest, 'utf8')).name, 'mine');
  await world.start(['hello']).until('Hello.');
});

test('beside another version, the known-good Harness gets a home of its own, for good', async (t) => {
  const world = await newcomer(t);
  seedKnownGood(world);
  const options = { ...WIDE, env: { DSH_BIN: relabelledHarness(world, '9.9.9') } };
  const first = world.start(['hello'], options);
  await answer(first, /is 9\.9\.9[^]*not shared[^]*\[Y\/n\]/, '\r');
  await first.until('Hello.');
  await first.close();
  await world.start(['hello'], options).until('Hello.');
  assert.equal(existsSync(profileOf(separateHomeOf(world))), true);
  assert.equal(existsSync(world.dshHome), false);
});

test('another version can be kept, and is asked about once', async (t) => {
  const world = await newcomer(t);
  const options = { ...WIDE, env: { DSH_BIN: relabelledHarness(world, '9.9.9') } };
  const first = world.start(['hello'], options);
  await answer(first, '[Y/n]', 'n\r');
  await answer(first, '[y/N]', 'y\r');
  await first.until('Hello.');
  await first.close();
  await world.start(['hello'], options).until('Hello.');
  assert.equal(existsSync(separateHomeOf(world)), false);

  seedKnownGood(world);
  await world.start([], { ...WIDE, env: NO_HARNESS }).until(/last used by another version[^]*not shared[^]*\[Y\/n\]/);
});

test("when the user's Harness cannot boot, the advice is --setup, which switches to the known-good one", async (t) => {
  const world = await createWorld(t);
  seedKnownGood(world);
  const env = { DSH_BIN: brokenHarness(world) };
  const term = world.start([], { ...WIDE, env });
  await term.until(/Cannot find package[^]*dshline --setup/);
  await term.close();
  const { code, stdout, stderr } = await world.run(['--setup'], { env });
  assert.equal(code, 0, stderr);
  assert.ok(stdout.includes(separateHomeOf(world)), stdout);
  await world.start(['hello'], { env }).until('Hello.');
});

test('Harness is found on PATH, behind a shim, and in a checkout', async (t) => {
  const world = await createWorld(t);
  const [linked, shimmed, checkout] = ['linked', 'shimmed', 'checkout'].map((name) => join(world.root, name));
  for (const folder of [linked, shimmed, checkout]) mkdirSync(folder);
  symlinkSync(harness, join(linked, 'dsh'));
  symlinkSync(harness, join(checkout, 'entry.js'));
  // With no `node` on this PATH, the shim works only if the launcher looks through it.
  writeFileSync(join(shimmed, 'dsh'), '#!/bin/sh\nexec node "$basedir/../checkout/entry.js" "$@"\n', { mode: 0o755 });
  writeFileSync(join(checkout, 'package.json'), JSON.stringify({ scripts: { dsh: 'node entry.js' } }));
  for (const env of [{ PATH: linked }, { PATH: shimmed }, { DSH_HARNESS: checkout }]) {
    const term = world.start(['hello'], { env: { DSH_BIN: undefined, ...env } });
    await term.until('Hello.');
    await term.close();
  }
});

test('a DSH_BIN or DSH_HARNESS that leads nowhere is named', async (t) => {
  const world = await createWorld(t);
  for (const name of ['DSH_BIN', 'DSH_HARNESS']) {
    const { code, stderr } = await world.run(['--setup'], { env: { DSH_BIN: undefined, [name]: world.cwd } });
    assert.equal(code, 1);
    assert.ok(stderr.startsWith(`dshline: ${name} names ${world.cwd},`), stderr);
  }
});
