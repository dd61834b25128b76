import assert from 'node:assert/strict';
import { globSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { byPrompt, endless, typedIn } from '../support/script.mjs';
import { createWorld } from '../support/world.mjs';

const sessionId = (term) => /session-[\da-f-]{36}/.exec(term.text())[0];

test('model errors are told in plain words, and the conversation goes on', async (t) => {
  const world = await createWorld(t, byPrompt({
    refused: { status: 401, text: 'Your key is wrong' },
    busy: [{ status: 429 }, { status: 500 }, { text: 'Through at last.' }],
    cut: [{ text: 'First attempt, which is cut off here', cutAfter: 3 }, { text: 'Second attempt.' }],
  }));
  const term = world.start(['refused']);
  await term.until(/✗ the provider refused the API key \(HTTP 401\): .*Your key is wrong/);
  await term.submit('busy');
  await term.until('Through at last.');
  assert.match(term.text(), /limiting requests \(HTTP 429\).*retry 1\/5[^]*had an error \(HTTP 500\).*retry 2\/5/);
  await term.submit('cut');
  await term.until('Second attempt.');
  assert.match(term.text(), /First attempt,\n\n! the unfinished reply above was discarded\n! the connection to the model failed/);

  world.model.close();
  await term.submit('anyone there?');
  await term.until(/anyone there\?\n! the connection to the model failed: [^]*127\.0\.0\.1/);
  term.type('\x03');
  await term.until('● ready');
});

test('an unknown or corrupt conversation is named, and nothing takes its place unasked', async (t) => {
  const world = await createWorld(t, byPrompt({}));
  const first = world.start(['hello']);
  await first.until('You said: hello');
  await first.close();
  const log = join(world.dshHome, globSync('sessions/**/*.jsonl*', { cwd: world.dshHome })[0]);
  const broken = readFileSync(log).fill(0x55, 300, 400);
  writeFileSync(log, broken);

  const unknown = world.start(['--resume', '../nope', 'my message']);
  await unknown.until('✗ there is no conversation with the id ../nope');
  await unknown.close();
  const corrupt = world.start(['--resume', sessionId(first)]);
  await corrupt.until('✗ the conversation could not be opened');
  await corrupt.close();
  assert.deepEqual([readFileSync(log), world.model.requests.length], [broken, 1]);

  const later = world.start();
  await later.until('1 unsent from before');
  later.type('\x1b[A');
  await later.until('│ › my message');
});

test('a killed Harness is restarted on the same conversation, with the draft and the queue', async (t) => {
  const world = await createWorld(t, byPrompt({ slow: endless }));
  const term = world.start(['slow']);
  await term.until('w5x');
  await term.submit('queued');
  await term.until('1 queued');
  term.type('draft');
  await term.until('│ › draft');
  await term.until('w60x');
  process.kill(term.pids()[1], 'SIGKILL');
  await term.until(/Harness ended, and is being restarted[^]*1 unsent from before[^]*● ready/);
  await term.until('│ › draft');
  term.type('\r');
  await term.until('You said: draft');
  assert.deepEqual(typedIn(world.model.requests.at(-1).body), ['slow', 'draft']);
  assert.equal(term.text().match(/dshline \d/g).length, 1);
});

test('after dshline is killed, its draft and queue come back from a private file, and its Harness has gone', async (t) => {
  const world = await createWorld(t, byPrompt({ slow: endless }));
  const term = world.start(['slow']);
  await term.until('w5x');
  await term.submit('queued');
  await term.until('1 queued');
  term.type('half a thought');
  const files = () => globSync('.local/state/dshline/unsent/*.json', { cwd: world.home }).map((file) => join(world.home, file));
  await term.until(() => files().some((file) => readFileSync(file, 'utf8').includes('half a thought')));
  assert.equal(statSync(files()[0]).mode & 0o077, 0);
  const family = term.pids();
  process.kill(family[0], 'SIGKILL');
  await term.gone(family);

  const again = world.start(['-c']);
  await again.until(/· interrupted\n· 1 unsent from before[^]*│ › half a thought/);
  again.type('\x1b[A');
  await again.until('│ › queued');
  assert.equal(world.model.requests.length, 1);
});
