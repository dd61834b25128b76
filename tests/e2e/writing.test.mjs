import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { byPrompt, endless, typedIn } from '../support/script.mjs';
import { createWorld } from '../support/world.mjs';
import { addVisionModel, PNG } from './writing-images.mjs';

function write(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

/** The `!` has to come by itself, as it does from a keyboard. */
async function runCommand(term, command) {
  term.type('!');
  await term.until('shell command ·');
  await term.settle(100, 200);
  await term.submit(command);
}

test('shell commands stream, stop, and are shared or kept private, and a later conversation finds the prompts', async (t) => {
  const world = await createWorld(t, byPrompt({ 'go on': endless }));
  const term = world.start([], { rows: 50 });
  await term.until('● ready');
  await runCommand(term, 'echo shared-$((6*7)) $PWD');
  await term.until(`│ shared-42 ${world.cwd}`);
  await term.until('● ready');
  await runCommand(term, '!sleep 600 & echo hidden-$!; wait');
  await term.until(/│ hidden-\d+/);
  term.type('\x03');
  await term.until('SIGTERM');
  await term.gone([Number(/hidden-(\d+)/.exec(term.text())[1])]);
  assert.equal(world.model.requests.length, 0);

  await term.submit('go on');
  await term.until('w3x');
  await runCommand(term, 'echo during-$((6*7))');
  await term.until(/● \$ echo during/);
  await term.submit('second thoughts');
  await term.until('1 queued');
  term.type('\x1b[1;3A');
  await term.until('│ › second thoughts');
  await term.until(() => !term.visible().includes('1 queued'));
  term.type('\x03');
  await term.until('● ready');
  await term.submit(' again');
  await term.until('You said: second thoughts again');
  const { body } = world.model.requests.at(-1);
  assert.deepEqual(typedIn(body), ['go on', 'second thoughts again']);
  assert.match(JSON.stringify(body), /shared-42.*during-42/);
  assert.doesNotMatch(JSON.stringify(body), /hidden-/);
  await runCommand(term, '!sleep 600 & echo last-$!; wait');
  await term.until(/│ last-\d+/);
  const pid = Number(/last-(\d+)/.exec(term.text())[1]);
  term.type('\x04');
  await term.exited();
  await term.gone([pid]);

  const again = world.start(['-c'], { rows: 50 });
  await again.until('● ready');
  assert.match(again.text(), /│ shared-42[^]*│ during-42/);
  assert.doesNotMatch(again.text(), /hidden-/);
  await again.submit('/new');
  await again.until(() => again.text().match(/^session-/gm).length === 2);
  again.type('\x12');
  await again.until('nothing has been sent');
  again.type('\t');
  await again.until('❯ second thoughts again');
});

test('a message is written with a mention, a paste, an outside editor and an image', async (t) => {
  const world = await createWorld(t);
  write(world.cwd, { '.gitignore': 'built/', 'built/plan.js': '', 'my docs/plan.md': '', 'shot.png': PNG, 'fake.png': 'text' });
  write(world.root, { 'edit.sh': `ls -l "$2" > ${world.root}/seen; echo "$2" >> ${world.root}/seen; echo EDITING; read word; [ "$word" = fail ] && exit 3; echo "$1 $word" >> "$2"` });
  addVisionModel(world);
  const term = world.start([], { env: { VISUAL: `sh ${world.root}/edit.sh and` } });
  await term.until('● ready');
  term.type('@plan');
  await term.until('❯ plan.md  my docs/');
  assert.doesNotMatch(term.visible(), /plan\.js/);
  term.type('\t');
  await term.until('@"my docs/plan.md"');
  const pasted = '日本語 text\n'.repeat(200);
  term.paste(pasted);
  await term.until('[pasted 200 lines]');
  for (const [index, [word, outcome]] of [['fail', 'ended with 3'], ['more', 'and more']].entries()) {
    term.type('\x07');
    await term.until(() => term.text().split('EDITING').length === index + 2);
    term.type(`${word}\r`);
    await term.until(outcome);
  }
  const [listing, file] = readFileSync(join(world.root, 'seen'), 'utf8').split('\n');
  assert.match(listing, /^-rw-------/);
  assert.ok(!existsSync(file));
  term.type('\r');
  await term.until('Hello.');
  assert.equal(typedIn(world.model.requests[0].body)[0], `@"my docs/plan.md" ${pasted}and more`);

  await term.submit('/image shot.png');
  await term.until('deepseek-v4-flash does not read images');
  await term.submit('/model deepseek-official/seeing');
  await term.until(/╰─.*seeing/);
  await term.submit('/image absent.png');
  await term.until(/there is no file \S+absent/);
  await term.submit('/image fake.png');
  await term.until('that is not a PNG');
  term.paste(join(world.cwd, 'shot.png'));
  await term.until('› [image: shot.png]');
  term.type('\r');
  await term.until(() => term.text().split('Hello.').length === 3);
  assert.match(JSON.stringify(world.model.requests[1].body), /data:image\/png;base64,/);
  await term.submit('/model deepseek-v4-flash');
  await term.until(/this conversation holds one[^]*╰─.*seeing/);
});
