import assert from 'node:assert/strict';
import { test } from 'node:test';
import { byPrompt, typedIn } from '../support/script.mjs';
import { createWorld } from '../support/world.mjs';

test('rewinding forks the conversation with the present permissions, and leaves the original whole', async (t) => {
  const world = await createWorld(t, byPrompt({}));
  const term = world.start(['one'], { rows: 60 });
  const sent = () => typedIn(world.model.requests.at(-1).body);
  await term.until(/You said: one[^]*● ready/);
  await term.submit('two');
  await term.until(/You said: two[^]*● ready/);
  await term.submit('/permission read-only');
  await term.until(/● ready.*read-only/);

  term.type('\x1b\x1b');
  await term.until('❯ two');
  term.type('\r');
  await term.until(/files were not changed back[^]*│ › two\s*\n.*● ready.*read-only/);
  await term.submit(', differently');
  await term.until(/You said: two, differently[^]*● ready/);
  assert.deepEqual(sent(), ['one', 'two, differently']);

  await term.submit('/permission never');
  await term.until(/● ready.*read-only, never asks/);
  await term.submit('/rewind');
  await term.until('❯ two, differently');
  term.type('\x1b[F\r');
  await term.until(/│ › one\s*\n.*● ready.*read-only, never asks/);
  await term.submit(' again');
  await term.until('You said: one again');
  assert.deepEqual(sent(), ['one again']);

  const original = world.start(['--resume', /session-[\da-f-]{36}/.exec(term.text())[0], 'three']);
  await original.until('You said: three');
  assert.deepEqual(sent(), ['one', 'two', 'three']);
});
