import assert from 'node:assert/strict';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { eventually, PATIENCE_MS, serve } from './support.mjs';
import { setUp, WEB_UI, webApi } from './web-ui.mjs';

test('the web UI leaves a conversation alone while a terminal has it, even in the middle of a turn', async (t) => {
  const world = await setUp(t);
  const terminal = world.start(['wider']);
  const { url } = await serve(t, world, WEB_UI);
  const api = webApi(url);
  await terminal.until('Allow once', PATIENCE_MS);
  const [{ sessionId }] = (await api('session.list', {})).items;
  const history = async () => JSON.stringify(await api('session.history', { sessionId }));
  await eventually(async () => (await history()).includes('approval/asked'), history);
  const log = () => readFileSync(globSync(join(world.dshHome, 'sessions/**/*.jsonl*'))[0]);
  const before = log();

  const prompt = () => api('session.prompt', { sessionId, mode: 'queue', content: [{ type: 'text', text: 'from the web UI' }] });
  await assert.rejects(prompt(), /open in a dshline terminal/);
  await assert.rejects(api('session.create', { sessionId, cwd: world.cwd }), /open in a dshline terminal/);
  assert.deepEqual(log(), before);

  terminal.type('\r');
  await terminal.until('Finished wider: granted-42', PATIENCE_MS);
  await terminal.submit('/exit');
  await terminal.exited(PATIENCE_MS);
  await prompt();
  await eventually(async () => /Finished wider.*You said: from the web UI/.test(await history()), history);
});
