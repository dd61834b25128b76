// Steps in Harness's own web UI.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';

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
