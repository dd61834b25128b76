import assert from 'node:assert/strict';
import { once } from 'node:events';
import { globSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { test } from 'node:test';
import { zstdDecompressSync } from 'node:zlib';
import { byPrompt, endless, typedIn } from '../support/script.mjs';
import { createWorld, launcher } from '../support/world.mjs';

const sessionId = (term) => /session-[\da-f-]{36}/.exec(term.text())[0];
const headerIn = (folder) => JSON.parse(zstdDecompressSync(readFileSync(globSync(join(folder, '*.jsonl*'))[0])).toString().split('\n')[0]);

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

test('an endpoint that stalls or sends broken JSON is named, and the conversation goes on', async (t) => {
  const world = await createWorld(t);
  const frame = (content, finish_reason) => `data: ${JSON.stringify({ choices: [{ index: 0, delta: { content }, finish_reason }] })}\n\n`;
  let respond = (response) => response.write(frame('Then silence '));
  const server = createServer((request, response) => request.resume().on('end', () => respond(response.writeHead(200, { 'content-type': 'text/event-stream' }))));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => (server.closeAllConnections(), server.close()));
  writeFileSync(join(world.dshHome, 'settings.yaml'), 'llm-deepseek:\n  streamIdleTimeoutMs: 1000\n');

  const term = world.start(['stall'], { env: { DEEPSEEK_BASE_URL: `http://127.0.0.1:${server.address().port}/v1` } });
  await term.until(/was discarded\n! the model stopped answering: .*retry 1\/5/);
  respond = (response) => response.end('data: {"choices": [\x1b[?1049h\n\n');
  await term.until(/✗ the model's reply could not be read: malformed[^]*● ready/);
  assert.ok(!term.raw.includes('\x1b[?1049h'));
  respond = (response) => response.end(`${frame('Well again.', 'stop')}data: [DONE]\n\n`);
  await term.submit('and now?');
  await term.until('Well again.');
});

for (const [fault, report] of [['panic of the core', /\npanicked at \S+\.rs:\d+:\d+:\ncapacity overflow\ncode 1/], ['crash of the host', /a bug in the host/]]) {
  test(`a ${fault} restores the terminal, and keeps the draft and the turn`, async (t) => {
    const world = await createWorld(t, byPrompt({ slow: endless }));
    const crashing = [launcher[0], '--require', join(import.meta.dirname, 'fixtures/crash.cjs'), launcher[1]];
    const term = world.start(['slow'], { cols: 200, env: { CRASH: fault }, command: ['sh', '-c', 'stty -g; "$@"; echo "code $?"; stty -g', 'sh', ...crashing] });
    await term.until('w5x');
    const family = term.pids();
    term.type('to the last key');
    await term.until('│ › to the last key');
    term.type('\x12');
    await term.until('╮');
    process.kill(family[1], 'SIGUSR2');
    await term.exited();
    await term.gone(family);
    assert.match(term.text(), /dshline \d\S+: an internal error ended it[^]*Please report this to whoever[^]*--doctor[^]*\ncode 1\n/);
    assert.match(term.text(), report);
    const [before, after] = term.text().match(/^[\da-f]+(:[\da-f]+){8,}/gm);
    assert.deepEqual([after, term.screen.modes.bracketedPasteMode, term.screen.buffer.active.type], [before, false, 'normal']);

    await world.start(['-c']).until(/w5x[^]*· interrupted[^]*│ › to the last key/);
  });
}

test('a subagent and the conversations above it are never open in two processes', async (t) => {
  const delegate = (prompt) => [{ tools: [{ name: 'subagent', args: { description: prompt, prompt, run_in_background: false } }] }, { text: `Back from the ${prompt}.` }];
  const world = await createWorld(t, byPrompt({ root: delegate('child'), child: delegate('grandchild') }));
  const root = world.start(['root']);
  await root.until(/Back from the child[^]*● ready/);
  const logs = globSync(join(world.dshHome, 'sessions/*/*')).map(headerIn);
  const grandchild = logs.find(({ parentSession }) => parentSession && parentSession !== sessionId(root)).id;

  const refused = world.start(['--resume', grandchild]);
  await refused.until('is open in another dshline');
  await Promise.all([refused.close(), root.close()]);
  await world.start(['--resume', grandchild]).until(/You said: grandchild[^]*● ready/);
  await world.start(['--resume', sessionId(root)]).until('is open in another dshline');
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

test('two first runs that race each hold their own conversation', async (t) => {
  const world = await createWorld(t, byPrompt({}));
  rmSync(world.dshHome, { recursive: true });
  const terms = ['one', 'two'].map((message) => world.start([message], { cols: 200 }));
  await Promise.all(terms.map((term) => term.until('[Y/n]')));
  for (const term of terms) term.type('\r');
  await Promise.all([terms[0].until('You said: one', 60_000), terms[1].until('You said: two', 60_000)]);
  for (const term of terms) assert.doesNotMatch(term.text(), /✗/);
});
