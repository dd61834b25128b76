import assert from 'node:assert/strict';
import { lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { bash, byPrompt } from '../support/script.mjs';
import { createWorld } from '../support/world.mjs';

test('/export writes private Markdown, and replaces a file only when told to', async (t) => {
  // Long enough to go back and forth in portions.
  const long = Array.from({ length: 6000 }, (_, n) => `number ${n},`).join(' ');
  const world = await createWorld(t, byPrompt({ count: [{ text: [long], tools: [bash('seq 101 140')] }, { text: 'That is **forty**.' }] }));
  const [file, precious] = [join(world.cwd, 'notes 好.md'), join(world.root, 'precious')];
  writeFileSync(precious, 'precious');
  symlinkSync(precious, file);
  const term = world.start(['count']);
  await term.until('That is forty.');
  await term.submit('/export missing/a.md');
  await term.until('no such file or directory');
  await term.submit('/export notes 好.md');
  await term.until('already exists');
  assert.ok(lstatSync(file).isSymbolicLink());
  term.type('\x1b[B\x1b[13u');
  await term.until('exported to');

  assert.match(readFileSync(file, 'utf8'), /## You\n\n```text\ncount\n```\n\n## Assistant[^]*101\n[^]*140\n[^]*That is \*\*forty\*\*\./);
  assert.ok(readFileSync(file, 'utf8').includes(`## Assistant\n\n${long}\n\n`));
  assert.equal(lstatSync(file).mode & 0o777, 0o600);
  assert.equal(readFileSync(precious, 'utf8'), 'precious');
  assert.deepEqual(readdirSync(world.cwd), ['notes 好.md']);
});

test('line mode exports, and refuses to replace', async (t) => {
  const world = await createWorld(t);
  const { code, stdout } = await world.run(['--plain'], { input: 'hi\n/export ~/a.md\nagain\n/export ~/a.md\n' });
  assert.match(stdout, /exported to ~\/a\.md[^]*~\/a\.md already exists/);
  assert.doesNotMatch(readFileSync(join(world.home, 'a.md'), 'utf8'), /again/);
  assert.equal(code, 1);
});
