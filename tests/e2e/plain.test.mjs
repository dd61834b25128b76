import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { bash, byPrompt, endless, escalated, typedIn } from '../support/script.mjs';
import { createWorld, direct, launcher } from '../support/world.mjs';

const ESCAPE = '\x1b';

test('piped lines are sent in order, each after the last has settled, and the output is plain text', async (t) => {
  const world = await createWorld(t, byPrompt({ 'run it': [{ tools: [bash(String.raw`printf '\e[31mred\n'`)] }, { text: '**Done.**', gapMs: 30, chunk: 1 }] }));
  const input = '\ufeffrun it\r\n\r\n/enter steer\r\n/goal\r\n!touch ran\r\n你好';
  const { code, stdout, stderr } = await world.run(['--plain', 'first'], { input });
  assert.deepEqual([code, stderr], [0, '']);
  assert.match(stdout, /› first\n\nYou said: first\n\n› run it\n\n● \$ printf .*\n│ red\n\nDone\.\n\n› \/enter steer\n· enter will steer[^]*› \/goal\n· No goal[^]*You said: 你好\n/);
  assert.ok(!stdout.includes(ESCAPE) && !existsSync(join(world.cwd, 'ran')));
  assert.deepEqual(typedIn(world.model.requests.at(-1).body), ['first', 'run it', '!touch ran', '你好']);

  const resumed = await world.run(['--plain', '-c'], { input: 'again\n/todos\n/usage\n/context\n', command: direct });
  assert.match(resumed.stdout, /Done\.[^]*You said: again[^]*\nturns +5\n[^]*Composition[^]*Largest entries/);
  assert.equal(resumed.code, 0);
});

test('without a terminal nothing is approved, and a failure gives a non-zero exit', async (t) => {
  const world = await createWorld(t, byPrompt({ go: [{ tools: [escalated('touch ran')] }, { text: 'Refused.' }], fail: { status: 401 } }));
  const refused = await world.run(['--plain'], { input: 'go\nyes\n' });
  assert.match(refused.stdout, /nobody to ask\n· rejected[^]*You said: yes/);
  assert.deepEqual([refused.code, existsSync(join(world.cwd, 'ran'))], [0, false]);

  for (const [args, options, message] of [
    [[], { input: 'fail\nfine\n' }, /refused the API key[^]*You said: fine/],
    [[], { input: '/enter\nfine\n' }, /line mode cannot show this[^]*You said: fine/],
    [['--resume', 'nope'], { input: 'hello\n' }, /no conversation with the id nope/],
    [[], { input: 'hello\n', env: { DEEPSEEK_API_KEY: undefined } }, /set DEEPSEEK_API_KEY/],
  ]) {
    const { code, stdout } = await world.run(['--plain', ...args], options);
    assert.match(stdout, message);
    assert.equal(code, 1);
  }
  assert.ok(world.model.requests.every(({ body }) => !typedIn(body).includes('hello')));
});

test('a closed pipe ends it quietly', async (t) => {
  const world = await createWorld(t, byPrompt({ go: endless }));
  const { stdout, stderr } = await world.run(['--plain', 'go'], { command: ['sh', '-c', '"$@" | head -n 7', 'sh', ...launcher] });
  assert.deepEqual([stdout.split('\n')[6].slice(0, 7), stderr], ['w0x w1x', '']);
});

test('at a terminal, approvals and questions are asked in words, and only a later line answers', async (t) => {
  const typedAhead = Promise.withResolvers();
  const questions = [{ id: 'os', question: 'Which?', multi_select: true, options: [{ label: 'mac' }, { label: 'linux' }] }];
  const world = await createWorld(t, byPrompt({
    go: [async () => (await typedAhead.promise, { tools: [escalated('touch ran')] }), { tools: [{ name: 'ask_user_question', args: { questions } }] }, { text: 'Finished.' }],
    slow: endless,
  }));
  const term = world.start(['--plain', 'go'], { env: { TERM: 'dumb' } });
  await term.until('› go');
  await term.submit('yes');
  typedAhead.resolve();
  await term.until('Type yes or no');
  assert.ok(!existsSync(join(world.cwd, 'ran')));
  term.type('y\r');
  await term.until(/1\. mac\n2\. linux/);
  term.type('2, 1\r');
  await term.until(/Finished\.[^]*You said: yes/);
  assert.ok(existsSync(join(world.cwd, 'ran')));
  assert.match(JSON.stringify(world.model.requests[2].body.messages.at(-1)), /linux.{1,6}mac/);

  term.type('slow\r');
  await term.until('w3x');
  term.type('\x03');
  await term.until('· interrupted');
  term.type('\x04');
  assert.equal(await term.exited(), 0);
  assert.ok(!term.raw.includes(ESCAPE));
});
