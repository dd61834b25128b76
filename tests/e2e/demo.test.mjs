import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { createWorld } from '../support/world.mjs';

test('the demo tours the real tools with no key, and leaves nothing behind', async (t) => {
  const world = await createWorld(t);
  const scratch = join(world.root, 'tmp');
  mkdirSync(scratch);
  rmSync(world.dshHome, { recursive: true });
  const userFiles = () => [world.home, world.cwd].map((folder) => readdirSync(folder).sort());
  const before = userFiles();
  const term = world.start(['--demo', 'anything at all'], { cols: 140, rows: 50, env: { TMPDIR: scratch, DEEPSEEK_API_KEY: undefined } });

  await term.until('scripted model');
  for (const dialog of ['Always down', 'outside the workspace']) {
    await term.until(dialog);
    await term.settle(1000, 1500);
    term.type('\r');
  }
  await term.until('That ends the script');
  assert.match(term.text(), /expected 2700, got 2990[^]*all 3 pass[^]*left at the nearest cent[^]*approved, and done/);

  await term.submit('and now?');
  await term.until('my script has ended');
  term.type('\x04');
  assert.equal(await term.exited(), 0);
  assert.deepEqual(readdirSync(scratch), []);
  assert.deepEqual(userFiles(), before);
  assert.equal(world.model.requests.length, 0);
});
