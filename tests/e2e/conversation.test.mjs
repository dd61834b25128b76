import assert from 'node:assert/strict';
import { existsSync, globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { bash, byPrompt, endless, escalated, typedIn } from '../support/script.mjs';
import { createWorld, direct } from '../support/world.mjs';

const CTRL_ENTER = '\x1b[13;5u';
const sessionId = (term) => /session-[\da-f-]{36}/.exec(term.text())[0];
const logs = (world) => globSync('sessions/**/*.jsonl*', { cwd: world.dshHome });
/** From the banner to the composer, less the lines that only this run said. */
const transcript = (term) => term.text().split('\n\n╭─ work')[0].replace(/^· dropped.*\n?/m, '').trimEnd();

async function ask(term, prompt, answer) {
  await term.submit(prompt);
  await term.until(answer);
  await term.until('● ready');
}

test('a working day: streaming, tools, an approval, queueing, steering, interrupting, and resuming it all', async (t) => {
  const secondHalf = Promise.withResolvers();
  const world = await createWorld(t, byPrompt({
    'fix the greeting': [
      { reasoning: 'Look first.', text: 'Let me **look**.', gapMs: 5, tools: [bash('cat greet.txt; echo "exit=$?"'), { name: 'read', args: { file_path: 'greet.txt' } }] },
      { tools: [{ name: 'edit', args: { file_path: 'greet.txt', old_string: 'helo', new_string: 'hello' } }] },
      () => ({ tools: [escalated(`echo approved > ${world.home}/outside.txt`)] }),
      { text: '| file | state |\n|---|---|\n| greet.txt | fixed |\n' },
    ],
    'take your time': async () => (await secondHalf.promise, { tools: [bash('true')] }),
    'go on for ever': endless,
  }));
  writeFileSync(join(world.cwd, 'greet.txt'), 'helo world\n');
  const term = world.start([], { rows: 50 });

  await term.until('● ready');
  assert.match(term.text(), /work · deepseek-official\/deepseek-v4-flash\nsession-/);
  await term.submit('fix the greeting');
  await term.until('❯ Allow once');
  assert.match(term.text(), /Look first\.\n\nLet me look\.\n/);
  assert.match(term.text(), /│ helo world\n│ exit=0\n/);
  assert.match(term.text(), /- helo world\n.*\+ hello world\n/);
  assert.match(term.visible(), /│ \$ echo approved > \S+outside\.txt/);
  assert.equal(readFileSync(join(world.cwd, 'greet.txt'), 'utf8'), 'hello world\n');
  assert.ok(!existsSync(join(world.home, 'outside.txt')));
  term.type('\r');
  await term.until('│ greet.txt │ fixed │');
  assert.equal(readFileSync(join(world.home, 'outside.txt'), 'utf8'), 'approved\n');

  await term.until('● ready');
  await term.submit('take your time');
  await term.until('type to queue');
  await term.submit('then this');
  await term.until('1 queued');
  term.type(`but mind that${CTRL_ENTER}`);
  await term.until('2 pending');
  secondHalf.resolve();
  await term.until('You said: then this');
  const [steered, queued] = world.model.requests.slice(-2);
  assert.deepEqual([typedIn(steered.body).at(-1), steered.afterTool], ['but mind that', true]);
  assert.deepEqual([typedIn(queued.body).at(-1), queued.afterTool], ['then this', false]);

  await term.until('● ready');
  await term.submit('go on for ever');
  await term.until('w5x');
  await term.submit('never sent');
  await term.until('1 queued');
  term.type('\x03');
  await term.until('dropped 1 unsent');
  await term.until('● ready');
  const live = transcript(term);
  assert.match(live, /· interrupted/);
  term.type('\x1b[A');
  await term.until('│ › never sent');
  term.type('\x04');
  assert.equal(await term.exited(), 0);
  assert.ok(term.text().includes(`dshline --resume ${sessionId(term)}`));

  const again = world.start(['--resume', sessionId(term)], { rows: 50 });
  await again.until('● ready');
  assert.equal(transcript(again).replace(/\n· 1 unsent from before.*/, ''), live);
  await again.until('│ › never sent');
  again.type('\x15\x12greeting\r');
  await again.until('│ › fix the greeting');
  again.type('\x15');
  await ask(again, 'still there?', 'You said: still there?');
  assert.deepEqual(typedIn(world.model.requests.at(-1).body), ['fix the greeting', 'take your time', 'but mind that', 'then this', 'go on for ever', 'still there?']);
});

test('questions reach the user, and a rejected command does not run', async (t) => {
  const questions = [
    { id: 'db', question: 'Which database?', options: [{ label: 'sqlite' }, { label: 'postgres' }] },
    { id: 'os', question: 'Which systems?', multi_select: true, options: [{ label: 'mac' }, { label: 'linux' }] },
    { id: 'name', question: 'What is it called?' },
  ];
  const world = await createWorld(t, byPrompt({
    start: [{ tools: [{ name: 'ask_user_question', args: { questions } }] }, { tools: [escalated('touch ran')] }, { text: 'Understood.' }],
    again: [{ tools: [{ name: 'ask_user_question', args: { questions } }] }, { text: 'Never mind.' }],
  }));
  const term = world.start(['start']);
  await term.until('❯ sqlite');
  term.type('\x1b[B\r');
  await term.until('[ ] linux');
  term.type(' \x1b[B \x1b[13u');
  await term.until('What is it called?');
  term.paste('my app');
  term.type('\r');
  await term.until('❯ Allow once');
  assert.deepEqual(JSON.parse(world.model.requests[1].body.messages.findLast(({ role }) => role === 'tool').content).answers, [
    { id: 'db', selected: ['postgres'] }, { id: 'os', selected: ['mac', 'linux'] }, { id: 'name', selected: [], custom: 'my app' },
  ]);
  term.type('\x1b');
  await term.until('Understood.');
  assert.match(term.text(), /│ Which database\? → postgres\n│ Which systems\? → mac, linux\n│ What is it called\? → my app\n[^]*· rejected/);
  assert.ok(!existsSync(join(world.cwd, 'ran')));
  await term.submit('again');
  await term.until('❯ sqlite');
  term.type('\x1b');
  await term.until(/⊘ .*Which database\?.* dismissed\n+Never mind/);
});

test('every file tool has its card', async (t) => {
  const world = await createWorld(t, byPrompt({
    go: [
      { tools: [{ name: 'write', args: { file_path: 'src/a.rs', content: 'fn needle() {}\n' } }] },
      { tools: [{ name: 'grep', args: { pattern: 'needle' } }, { name: 'glob', args: { pattern: '**/*.rs' } }, { name: 'read', args: { file_path: 'absent' } }, bash('seq 40; exit 3')] },
      { text: 'Finished.' },
    ],
  }));
  const term = world.start(['go']);
  await term.until('Finished.');
  for (const card of [/Write src\/a\.rs.*\n.*\+ fn needle/, /needle.*1 match/, /\*\*\/\*\.rs.*\n│ src\/a\.rs/, /✗ Read absent/, /✗ \$ seq 40.*exit 3.*\n│ … 35 earlier lines/]) assert.match(term.text(), card);
  term.type('\x0f');
  await term.until(/Tool output 1\/1[^]*│ 1 /);
});

test('commands resolve in order, the enter preference is stored, and blank conversations are not', async (t) => {
  const world = await createWorld(t, byPrompt({ slow: endless }));
  const term = world.start();
  await term.until('● ready');
  await ask(term, '/enter steer', 'enter will steer while a turn runs');
  await ask(term, '/nope', 'unknown command: /nope');
  assert.match(readFileSync(join(world.dshHome, 'settings.yaml'), 'utf8'), /dshline:\s+enter: steer/);
  term.type('\x03');
  assert.equal(await term.exited(), 0);
  assert.deepEqual([logs(world), term.text().includes('--resume')], [[], false]);

  const again = world.start();
  await again.until('● ready');
  await ask(again, '/goal', /› \/goal\n· No goal/);
  await ask(again, '/etc/hosts is missing', 'You said: /etc/hosts is missing');
  await ask(again, '/new', /session-[^]*session-/);
  await again.submit('slow');
  await again.until('type to steer');
  await again.until('w1x');
  assert.deepEqual(typedIn(world.model.requests.at(-1).body), ['slow']);
  await again.submit('/quit');
  assert.equal(await again.exited(), 0);
  assert.equal(logs(world).length, 2);
});

test('--continue opens the last active conversation of the folder, and a second writer is refused', async (t) => {
  const world = await createWorld(t, byPrompt({}));
  mkdirSync(join(world.root, 'other'));
  const converse = async (args, prompt) => {
    const term = world.start([...args, prompt]);
    await term.until(`You said: ${prompt}`);
    await term.close();
    return sessionId(term);
  };
  const [older, newer] = [await converse([], 'older'), await converse([], 'newer')];
  await converse(['-C', '../other'], 'elsewhere');
  const holder = world.start(['--resume', older]);
  await holder.until('● ready');

  const second = world.start(['--resume', older]);
  await second.until(/is open in another\s+dshline/);
  await second.close();
  const continued = world.start(['-c']);
  await continued.until('● ready');
  assert.equal(sessionId(continued), newer);
  await ask(holder, 'unharmed?', 'You said: unharmed?');
});

test('dsh --profile dshline holds the same conversation in one process', async (t) => {
  const world = await createWorld(t, byPrompt({ hello: [{ tools: [bash('echo from bash')] }, { text: 'Direct.' }] }));
  const term = world.start(['hello'], { command: direct });
  await term.until(/│ from bash\n\nDirect\./);
  term.type('\x04');
  assert.equal(await term.exited(), 0);
  assert.ok(term.text().includes(`dsh --profile dshline --resume ${sessionId(term)}`));
  assert.equal(term.screen.modes.bracketedPasteMode, false);
});
