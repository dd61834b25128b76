import assert from 'node:assert/strict';
import { lstatSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { brokenHarness } from '../support/harnesses.mjs';
import { createWorld } from '../support/world.mjs';

/** Every file under a folder, with when it last changed. Links are not followed. */
const filesIn = (folder) => readdirSync(folder).flatMap((name) => {
  const path = join(folder, name);
  const stat = lstatSync(path);
  return [`${path} ${stat.mtimeMs}`, ...(stat.isDirectory() ? filesIn(path) : [])];
});

test('a healthy set-up is described without a terminal, with no secret shown and no file changed', async (t) => {
  const world = await createWorld(t);
  writeFileSync(join(world.dshHome, '.credentials.yaml'), 'DEEPSEEK_API_KEY: sk-stored-secret\n', { mode: 0o600 });
  const before = filesIn(world.home);
  const { code, stdout, stderr } = await world.run(['--doctor'], { env: { DEEPSEEK_API_KEY: undefined, TMPDIR: world.cwd } });

  assert.match(stdout, /Harness +0\.1\.0-rc\.8[^]*Home +~\/\.dsh[^]*on the preset standard[^]*DEEPSEEK_API_KEY is set \(file\)[^]*Sandbox +\S+, \w+ enforcement/);
  assert.doesNotMatch(stdout + stderr, /sk-stored|\x1b/);
  assert.equal(code, 0, stdout);
  assert.deepEqual(filesIn(world.home), before);
  assert.deepEqual(readdirSync(world.cwd), []);
  assert.equal(world.model.requests.length, 0);
});

test('in a terminal it reports the features, and gives the fix for a missing key and a stale lock', async (t) => {
  const world = await createWorld(t);
  const lock = join(world.dshHome, 'settings.yaml.lock');
  writeFileSync(lock, '');
  utimesSync(lock, 1, 1);
  const term = world.start(['--doctor'], { cols: 160, rows: 50, env: { DEEPSEEK_API_KEY: undefined } });
  assert.equal(await term.exited(60_000), 1);
  assert.match(term.text(), /160x50, TERM=xterm-256color[^]*bracketed paste yes[^]*settings\.yaml\.lock.*\n +Fix: delete it[^]*DEEPSEEK_API_KEY is not set\n +Fix: [^]*2 problems/);
});

test('it names the cause when Harness cannot start or cannot open a conversation', async (t) => {
  const world = await createWorld(t);
  const expect = async (wanted, env) => {
    const { code, stdout } = await world.run(['--doctor'], { env });
    assert.match(stdout, wanted);
    assert.doesNotMatch(stdout, /sk-scripted|hunter2/);
    assert.equal(code, 1);
  };
  const settings = join(world.dshHome, 'settings.yaml');
  await expect(/✗ Start +Harness exited[^]*Fix: run "dshline --setup"[^]*DEEPSEEK_API_KEY is set/, { DSH_BIN: brokenHarness(world) });
  await expect(/✗ Harness +DSH_BIN names/, { DSH_BIN: join(world.root, 'absent') });
  writeFileSync(settings, 'dshline:\n\ttheme: tide\n');
  await expect(/✗ Start +~\/\.dsh\/settings\.yaml, line 2/);
  writeFileSync(settings, 'agent-presets: { default: gone }\ndshline:\n  theme: { token: hunter2hunter2 }\n');
  await expect(/no conversation can be opened: .*"gone"[^]*Fix: correct ~\/\.dsh\/settings\.yaml/);
  rmSync(world.dshHome, { recursive: true });
  await expect(/✗ Profile .*does not exist\n +Fix: run "dshline --setup"/);
});
