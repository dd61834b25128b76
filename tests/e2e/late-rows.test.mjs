import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createWorld } from '../support/world.mjs';

const gateway = (world) => ({ providers: { gate: { api: 'openai-completions', baseURL: world.model.url, apiKeyEnv: 'DEEPSEEK_API_KEY', models: [{ id: 'far' }] } } });
const onGateway = { 'agent-default-model': { provider: 'gate', model: 'far' } };

test('a default model on another provider answers the first message, wherever its route is declared', async (t) => {
  const world = await createWorld(t);
  const write = (name, value) => writeFileSync(join(world.dshHome, name), JSON.stringify(value));
  write('settings.yaml', { ...onGateway, 'llm-pi-ai': gateway(world) });
  assert.equal((await world.run(['--plain', 'hi'])).code, 0);
  write('settings.yaml', onGateway);
  write('cordis.patch.yml', [{ id: 'llm-pi-ai', config: gateway(world) }]);
  assert.equal((await world.run(['--plain', 'hi'])).code, 0);
  assert.deepEqual(world.model.requests.map(({ body }) => body.model), ['far', 'far']);
});

test('the presets that need more rows have their tools at the first message', async (t) => {
  const world = await createWorld(t);
  for (const [preset, tool] of [['code', /run_code/], ['cordis', /cordis_/]]) {
    writeFileSync(join(world.dshHome, 'settings.yaml'), JSON.stringify({ 'agent-presets': { default: preset } }));
    assert.equal((await world.run(['--plain', 'hi'])).code, 0);
    assert.match(world.model.requests.at(-1).body.tools.map((offered) => offered.function.name).join(), tool);
  }
});
