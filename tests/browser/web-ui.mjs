// Steps in Harness's own web UI.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { createScriptedWorld } from './support.mjs';

export const WEB_UI = ['--web-ui', '--no-open', '--port', '0'];

export async function setUp(t) {
  const world = await createScriptedWorld(t);
  assert.match((await world.run(WEB_UI)).stderr, /run "dshline --setup web"/);
  const { code, stdout, stderr } = await world.run(['--setup', 'web']);
  assert.deepEqual([code, /--web-ui/.test(stdout)], [0, true], stderr);
  return world;
}

export const webApi = (origin) => async (method, payload) => {
  const body = JSON.stringify({ type: 'client-request', rpcId: randomUUID(), method, payload });
  const response = await fetch(new URL(`/api/${method}`, origin), { method: 'POST', headers: { 'content-type': 'application/json' }, body });
  const { result } = await response.json();
  assert.ok(result.ok, JSON.stringify(result));
  return result.value;
};

/** A blank conversation has no tabs, so its first prompt goes through the web UI's composer. */
export async function beginConversation(page, prompt) {
  await page.getByRole('button', { name: 'Continue' }).click();
  const composer = page.getByPlaceholder('Describe what you want to build');
  await composer.fill(prompt);
  await composer.press('Enter');
}
