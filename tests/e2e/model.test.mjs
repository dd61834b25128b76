import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createWorld } from '../support/world.mjs';

const gateway = (baseURL, apiKeyEnv) => ({
  apiKeyEnv, baseURL, api: 'openai-completions', compat: { thinkingFormat: 'deepseek' },
  models: [
    { id: 'deepseek-v4-pro', contextWindow: 1_000_000, reasoningEfforts: { off: null, high: 'high' } },
    ...Array.from({ length: 400 }, (_, n) => ({ id: `vendor/model-${n}` })),
  ],
});

test('a switch reaches the next request, tells the model, and becomes the default', async (t) => {
  const { promise: released, resolve: release } = Promise.withResolvers();
  const world = await createWorld(t, async ({ prompt }) => {
    if (prompt.includes('slowly')) await released;
    return { text: `Answer ${world.model.requests.length}.` };
  });
  const { requests } = world.model;
  const term = world.start([], { cols: 130 });
  await term.until('● ready');
  await term.submit('/reasoning max');
  await term.until('reasoning set to max · also the default for new sessions');
  await term.until('deepseek-v4-flash (max)');

  await term.submit('answer slowly');
  await term.until(() => requests.length === 1);
  await term.submit('/model deepseek-v4-pro');
  await term.until('model set to deepseek-official / deepseek-v4-pro · also the default for new sessions');
  release();
  await term.until(/Answer 1\.[^]*● ready/);
  assert.equal(requests.length, 1, 'the notice costs no request of its own');
  await term.submit('again');
  await term.until(/Answer 2\.[^]*● ready/);
  assert.deepEqual(requests.map(({ body }) => [body.model, body.reasoning_effort]), [['deepseek-v4-flash', 'max'], ['deepseek-v4-pro', 'max']]);
  assert.match(requests[1].prompt, /switched this conversation's model to deepseek-official\/deepseek-v4-pro/);
  assert.match(readFileSync(join(world.dshHome, 'settings.yaml'), 'utf8'), /agent-default-model:[^]*deepseek-v4-pro[^]*reasoningEffort: max/);

  await term.submit('/reasoning');
  await term.until('❯ max');
  term.type('\x04');
  await term.exited();
  await world.start().until('deepseek-v4-pro (max)');
});

test('a gateway route appears live, is searched and used, and is counted without a price', async (t) => {
  const world = await createWorld(t);
  const term = world.start([], { cols: 130, env: { GATEWAY_KEY: 'sk-gateway' } });
  await term.until('● ready');
  await term.submit('/reasoning max');
  await term.until('reasoning set to max');
  await term.submit('/model');
  await term.until('❯ deepseek-official/deepseek-v4-flash');
  const providers = { gateway: gateway(world.model.url, 'GATEWAY_KEY'), keyless: gateway(world.model.url, 'UNSET_KEY') };
  const settings = join(world.dshHome, 'settings.yaml');
  writeFileSync(settings, `${readFileSync(settings, 'utf8')}\nllm-pi-ai: ${JSON.stringify({ providers })}\n`);
  await term.until('gateway/vendor/model-0');
  await term.submit('gateway v4-pro');
  await term.until('reasoning level max cleared');
  await term.submit('hello');
  await term.until(/Hello\.[^]*● ready · deepseek-v4-pro · ↑1\.0k ↓100 · CR/);
  assert.equal(world.model.requests[0].body.model, 'deepseek-v4-pro');
  await term.submit('/reasoning max');
  await term.until('choose from off, high, default');

  await term.submit('/model keyless/vendor/model-7');
  await term.until('model set to keyless');
  await term.submit('needs a key');
  await term.until('UNSET_KEY');
  assert.equal(world.model.requests.length, 1);
});
