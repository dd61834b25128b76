import assert from 'node:assert/strict';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createWorld } from '../support/world.mjs';

const KEY = 'sk-recorded-0123456789';

test('a run is recorded without its key, and replays to the same screen with no Harness', async (t) => {
  const world = await createWorld(t);
  const file = join(world.cwd, 'bug.jsonl');
  const term = world.start(['--record', 'bug.jsonl'], { env: { DEEPSEEK_API_KEY: undefined } });
  await term.until('Paste your');
  term.paste(KEY);
  await term.until('•'.repeat(KEY.length));
  term.type('\r');
  await term.until('key stored');
  await term.submit('hello 好');
  await term.until('Hello.');
  term.type('\x04');
  assert.equal(await term.exited(), 0);
  assert.equal(statSync(file).mode & 0o777, 0o600);
  const recorded = readFileSync(file, 'utf8');
  assert.ok(!recorded.includes('0123456789'));

  const requests = world.model.requests.length;
  const replay = world.start(['--replay', file], { env: { DSH_BIN: '/missing' } });
  await replay.until('replaying');
  replay.type('\r');
  assert.equal(await replay.exited(), 0);
  assert.equal(/q stops\n([^]*)· end of the recording/.exec(replay.text())[1], term.text().split('dshline: recorded to')[0]);
  assert.equal(world.model.requests.length, requests);

  const again = world.start(['--record', file]);
  assert.equal(await again.exited(), 1);
  assert.match(again.text(), /already exists/);
  assert.equal(readFileSync(file, 'utf8'), recorded);

  const stopped = world.start(['--replay', file]);
  await stopped.until('╭─');
  assert.equal(stopped.screen.modes.bracketedPasteMode, true);
  stopped.type('q');
  assert.equal(await stopped.exited(), 0);
  assert.match(stopped.text(), /╭─[^]*replay stopped/);
  assert.equal(stopped.screen.modes.bracketedPasteMode, false);

  writeFileSync(file, `${recorded.split('\n')[0]}\n[1,"fra`);
  const broken = world.start(['--replay', file]);
  assert.equal(await broken.exited(), 1);
  assert.match(broken.text(), /cannot replay .*bug\.jsonl: line 2: EOF/);
});

test('a recording is whole when dshline is killed', async (t) => {
  const world = await createWorld(t);
  const term = world.start(['--record', 'killed.jsonl']);
  await term.until('● ready');
  term.type('last words');
  await term.until('last words');
  for (const pid of term.pids()) process.kill(pid, 'SIGKILL');
  await term.exited();
  const replay = world.start(['--replay', 'killed.jsonl']);
  await replay.until('replaying');
  replay.type('\r');
  await replay.until(/last words[^]*end of the recording/);
});
