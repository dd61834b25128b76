import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { byPrompt } from '../support/script.mjs';
import { createWorld } from '../support/world.mjs';

test('/diff shows changed, deleted and untracked files, and runs nothing that the repository names', async (t) => {
  const world = await createWorld(t);
  const git = (...args) => execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], { cwd: world.cwd, env: world.env, stdio: 'pipe' });
  const write = (name, text) => writeFileSync(join(world.cwd, name), text);
  const term = world.start();
  await term.until('● ready');
  await term.submit('/diff');
  await term.until('not in a Git repository');

  git('init');
  for (const name of ['a 好.txt', 'gone.txt', 'touched.txt']) write(name, 'one two\n');
  write('.gitattributes', '* filter=Odd.name diff=odd\n');
  git('add', '.');
  git('commit', '-m', 'first');
  write('a 好.txt', 'one TWO\n');
  write('new.txt', 'fresh\n');
  rmSync(join(world.cwd, 'gone.txt'));
  utimesSync(join(world.cwd, 'touched.txt'), 1, 1);
  const marker = join(world.root, 'ran');
  for (const key of ['core.fsmonitor', 'core.pager', 'diff.external', 'diff.odd.textconv', 'filter.Odd.name.clean']) git('config', key, `touch ${marker}; cat`);

  await term.submit('/diff');
  await term.until(/a 好\.txt +modified.*\n.*gone\.txt +deleted.*\n.*new\.txt +untracked.*\n╰/);
  term.type('\r');
  await term.until(/- one two.*\n.*\+ one TWO/);
  term.type('\x1b[C');
  await term.until(/gone\.txt.*\n.*- one two/);
  term.type('\x1b[C');
  await term.until(/Changes 3\/3[^]*\+ fresh/);
  assert.ok(!existsSync(marker));
  git('-c', 'core.fsmonitor=false', 'status');
  assert.ok(existsSync(marker), 'plain git does run the filter');
});

test('the terminal gets a title, a notification while unfocused, and the copied code', async (t) => {
  const world = await createWorld(t, byPrompt({ go: { text: 'Run:\n\n```sh\necho 好\n```' } }));
  const term = world.start();
  const told = { 2: [], 9: [], 52: [] };
  for (const [code, heard] of Object.entries(told)) term.screen.parser.registerOscHandler(Number(code), (data) => heard.push(data) > 0);
  await term.until('● ready');
  assert.equal(term.screen.modes.sendFocusMode, true);
  term.type('\x1b[O');
  await term.submit('go');
  await term.until(() => told[9].length > 0);
  assert.deepEqual(told[2], ['ready', 'working', 'ready'].map((state) => `${state} · work · dshline`));
  await term.submit('/copy');
  await term.until('code 1 sh');
  term.type('\x1b[B\r');
  await term.until('clipboard');
  assert.deepEqual(told[52], [`c;${Buffer.from('echo 好').toString('base64')}`]);
});
