import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { createScriptedWorld, openBrowser, serve, Tab } from './support.mjs';

/** What each command's overlay shows once it has loaded. */
const OVERLAYS = {
  '/model': /─ Model[^]*v4-pro/,
  '/usage': /cache read share +80/,
  '/context': /Largest entries[^]*your message/,
  '/theme': /─ Theme/,
  '/sessions': /─ Sessions/,
  '/work': /─ Work/,
  '/diff': /notes\.txt/,
  '/rewind': /before which prompt[^]*hello/,
  '/connect': /─ Connect[^]*deepseek/i,
};

test('each overlay opens, loads and closes in a tab', async (t) => {
  const world = await createScriptedWorld(t);
  execFileSync('git', ['init', '-q'], { cwd: world.cwd });
  const tab = await Tab.open(await openBrowser(t), (await serve(t, world, ['--web', '--no-open', 'hello'])).url);
  await tab.until('You said: hello');
  writeFileSync(join(world.cwd, 'notes.txt'), 'a new line\n');

  for (const [command, shown] of Object.entries(OVERLAYS)) {
    await tab.submit(command);
    await tab.until(shown);
    await tab.press('Escape');
    await tab.until((text) => !shown.test(text));
  }
  await tab.submit('still here');
  await tab.until('You said: still here');
  assert.deepEqual([world.prompts(), tab.errors], [['hello', 'still here'], []]);
});
