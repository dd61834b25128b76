import assert from 'node:assert/strict';
import { once } from 'node:events';
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join, relative } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { parse, stringify } from 'yaml';
import { createWorld } from '../support/world.mjs';
import { choose, ENTER, ESC, fill, openConnect, press, UP } from './fixtures/dialogs.mjs';

const KEY = 'sk-gateway-0123456789';
const TENANT = 'tenant-4711';

/** Stands before the scripted model, and answers 401 unless every one of `required` is among the headers. */
async function startGateway(t, world, required) {
  const gateway = { seen: [], hanging: [] };
  const server = createServer((req, res) => {
    gateway.seen.push({ url: req.url, headers: req.headers });
    if (req.url.startsWith('/hang')) return void gateway.hanging.push(once(res, 'close'));
    if (Object.entries(required).some(([name, value]) => req.headers[name] !== value)) return void res.writeHead(401).end('{}');
    if (req.url === '/v1/models') return void res.end(JSON.stringify({ data: [{ id: 'small' }, { id: 'large', context_length: 200_000 }, { id: 'other' }] }));
    req.pipe(request(new URL(req.url, world.model.url), { method: req.method }, (reply) => reply.pipe(res.writeHead(reply.statusCode, reply.headers))));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => (server.closeAllConnections(), server.close()));
  return Object.assign(gateway, { origin: `http://127.0.0.1:${server.address().port}` });
}

const settingsFile = (world) => join(world.dshHome, 'settings.yaml');
const settingsOf = (world) => (existsSync(settingsFile(world)) ? parse(readFileSync(settingsFile(world), 'utf8')) : {});
const routesOf = (world) => settingsOf(world)['llm-pi-ai']?.providers;

function filesHolding(folder, secret, root = folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return filesHolding(path, secret, root);
    return entry.isFile() && readFileSync(path).includes(secret) ? [relative(root, path)] : [];
  });
}

test('from an empty home, the key that is asked for reaches the request and the credential store alone', async (t) => {
  const world = await createWorld(t, () => ({ text: 'The key fits.' }));
  const gateway = await startGateway(t, world, { authorization: `Bearer ${KEY}` });
  const term = world.start([], { env: { DEEPSEEK_API_KEY: undefined, DEEPSEEK_BASE_URL: `${gateway.origin}/v1` } });
  await term.until('Paste your DeepSeek API key', 60_000);
  await press(term, ESC, () => !term.visible().includes('Paste your'));
  await term.submit('is anyone there');
  await term.until('Paste your DeepSeek API key');
  await press(term, ESC, () => !term.visible().includes('Paste your'));
  assert.deepEqual(gateway.seen, []);

  await press(term, UP, '› is anyone there');
  await press(term, ENTER, 'Paste your DeepSeek API key');
  await fill(term, KEY, 'The key fits.');
  assert.equal(world.model.requests.length, 1);
  assert.match(world.model.requests[0].prompt, /is anyone there/);
  await press(term, '\x12', 'History 1/1');
  assert.deepEqual(filesHolding(world.root, KEY), ['home/.dsh/.credentials.yaml']);
  await term.close();
  assert.deepEqual(filesHolding(world.root, KEY), ['home/.dsh/.credentials.yaml']);
  assert.ok(!term.raw.includes(KEY));
});

test('from an empty home, /connect leads to a reply from a gateway that checks a key and a header', async (t) => {
  const world = await createWorld(t, ({ body }) => ({ text: `Answered by ${body.model}.` }));
  const gateway = await startGateway(t, world, { authorization: `Bearer ${KEY}`, 'x-tenant': TENANT });
  const term = world.start([], { env: { DEEPSEEK_API_KEY: undefined } });
  await term.until('Paste your DeepSeek API key');
  await press(term, '\t', 'Add custom provider');
  await choose(term, 'Add custom provider', 'A short name');
  await fill(term, 'openai', 'already a route named openai');
  await fill(term, 'my-gw', 'The base URL');
  await fill(term, 'nowhere', 'not a URL');
  await fill(term, `${gateway.origin}/v1`, 'anthropic-messages');
  await choose(term, 'openai-completions', 'MY_GW_API_KEY');
  await fill(term, KEY, 'Add header');
  await choose(term, 'Add header', "The header's name");
  await fill(term, 'X-Tenant', 'The value of');
  await fill(term, TENANT, 'Add header');
  await choose(term, 'Done', 'Fetch available models');
  await choose(term, 'Fetch available models', 'answered 401');
  assert.match(term.visible(), /goes without its headers/);
  await press(term, ESC, 'Add model');
  await choose(term, 'Add model', "The model's id");
  await fill(term, 'small', 'Done');
  await choose(term, 'Done', 'Create provider');
  assert.ok(!term.visible().includes(TENANT));
  assert.equal(routesOf(world), undefined);
  assert.deepEqual(filesHolding(world.root, KEY), []);
  await choose(term, 'Create provider', /❯ ● my-gw +active · 1 model · key from the store/);
  const route = { baseURL: `${gateway.origin}/v1`, api: 'openai-completions', apiKeyEnv: 'MY_GW_API_KEY', headers: { 'X-Tenant': TENANT } };
  assert.deepEqual(routesOf(world), { 'my-gw': { ...route, models: [{ id: 'small' }] } });

  await press(term, ENTER, 'Edit route');
  await choose(term, 'Edit route', 'Save changes');
  await choose(term, 'Models', 'Fetch available models');
  await choose(term, 'Fetch available models', '[ ] large');
  await press(term, ENTER, 'Done');
  await choose(term, 'Done', 'small, large');
  await choose(term, 'Save changes', '2 models');
  assert.deepEqual(routesOf(world)['my-gw'].models, [{ id: 'small' }, { id: 'large', contextWindow: 200_000 }]);

  await press(term, ESC, /Model ─╮/);
  await term.until('large');
  await choose(term, 'large', () => !term.visible().includes('Model ─╮'));
  await term.submit('who is there');
  await term.until('Answered by large.');
  assert.deepEqual(filesHolding(world.root, KEY), ['home/.dsh/.credentials.yaml']);
  assert.ok(!term.raw.includes(KEY));
});

test('a catalog route is activated, given a key, relieved of it and removed', async (t) => {
  const world = await createWorld(t);
  writeFileSync(settingsFile(world), 'llm-deepseek:\n  maxTokens: 4096\n');
  const term = world.start();
  await openConnect(term, '', /DeepSeek.*key from the environment/);
  await press(term, ENTER, 'cannot be changed here');
  await choose(term, 'Remove this route', 'Cancel');
  await choose(term, 'Remove this route', 'DeepSeek was removed');
  assert.deepEqual(settingsOf(world)['llm-deepseek'], {});

  await press(term, 'groq', /❯ · groq +dormant/);
  await press(term, ENTER, 'Activate this route');
  await choose(term, 'Activate this route', /❯ · groq +active · \d+ models/);
  assert.deepEqual(routesOf(world), { groq: {} });
  await press(term, ENTER, 'Connect with an API key');
  await press(term, ENTER, 'Paste your groq API key');
  await fill(term, KEY, /❯ ● groq.*key from the store/);
  assert.deepEqual(routesOf(world), { groq: { apiKeyEnv: 'GROQ_API_KEY' } });
  await press(term, ENTER, 'Forget the stored');
  await choose(term, 'Forget the stored', 'Cancel');
  await choose(term, 'Forget the stored', 'GROQ_API_KEY unset');
  assert.deepEqual([routesOf(world), filesHolding(world.root, KEY)], [{ groq: { apiKeyEnv: 'GROQ_API_KEY' } }, []]);
  await press(term, ENTER, 'Remove this route');
  await choose(term, 'Remove this route', 'Cancel');
  await choose(term, 'Remove this route', /❯ · groq +dormant/);
  assert.deepEqual(routesOf(world), {});
});

test('an edit outlasts a hanging endpoint, an unwritable file and a change by hand, and leaves other fields alone', { timeout: 180_000 }, async (t) => {
  const world = await createWorld(t);
  const gateway = await startGateway(t, world, { 'x-tenant': 'another' });
  const models = [{ id: 'small', reasoningEfforts: false }];
  const gw = { api: 'openai-completions', baseURL: `${gateway.origin}/hang`, timeoutMs: 9000, headers: { 'X-Tenant': TENANT }, models };
  const writeByHand = (route) => writeFileSync(settingsFile(world), `# mine\n${stringify({ 'llm-pi-ai': { providers: { gw: route } } })}`);
  writeByHand(gw);
  const term = world.start();
  await openConnect(term, 'gw', /❯ · gw +active/);
  await press(term, ENTER, 'Edit route');
  await choose(term, 'Edit route', 'Save changes');
  await choose(term, 'Models', 'Fetch available models');
  await choose(term, 'Fetch available models', 'did not answer within 15 seconds', 40_000);
  assert.equal((await Promise.all(gateway.hanging)).length, 1);
  await press(term, ESC, 'Add model');
  await choose(term, 'Add model', "The model's id");
  await fill(term, 'added', 'Done');
  await choose(term, 'Done', 'Save changes');
  await choose(term, 'Endpoint', 'The base URL');
  await fill(term, `${gateway.origin}/v1`, 'Save changes');
  await choose(term, 'Models', 'Fetch available models');
  await choose(term, 'Fetch available models', 'answered 401; check the API key and the headers');
  await press(term, ESC, 'Add model');
  await choose(term, 'Done', 'Save changes');

  const theirs = { ...gw, timeoutMs: 5000, headers: { ...gw.headers, 'X-Zone': 'eu' } };
  writeByHand(theirs);
  // The terminal keeps a copy of its own settings, which shows when Harness has read the file.
  appendFileSync(settingsFile(world), 'dshline: { enter: steer }\n');
  while (filesHolding(join(world.home, '.cache'), 'steer').length === 0) await sleep(50, undefined, { signal: t.signal });
  await choose(term, 'Save changes', 'changed in settings.yaml meanwhile');

  // Unlike a file mode, a folder in the file's place also stops root. This comes last: it can end Harness's watch on the file.
  const aside = join(world.root, 'settings.yaml');
  renameSync(settingsFile(world), aside);
  mkdirSync(settingsFile(world));
  await press(term, ENTER, /Nothing was saved: EISDIR/);
  rmSync(settingsFile(world), { recursive: true });
  renameSync(aside, settingsFile(world));
  await press(term, ENTER, 'gw was saved');
  assert.deepEqual(routesOf(world), { gw: { ...theirs, baseURL: `${gateway.origin}/v1`, models: [...models, { id: 'added' }] } });
  assert.match(readFileSync(settingsFile(world), 'utf8'), /^# mine/);
  assert.ok(!term.raw.includes(TENANT));
});

test('the key prompt follows a model switch that could not be saved', async (t) => {
  const world = await createWorld(t);
  const gw = { api: 'openai-completions', baseURL: world.model.url, apiKeyEnv: 'GW_API_KEY', models: [{ id: 'small' }] };
  writeFileSync(settingsFile(world), stringify({ 'llm-pi-ai': { providers: { gw } } }));
  const term = world.start();
  await openConnect(term, '', 'GW_API_KEY unset');
  await press(term, ESC, () => !term.visible().includes('Connect ─╮'));
  writeFileSync(settingsFile(world), '{ not: yaml');
  await term.submit('/model gw/small');
  await term.until('for this session only');
  await term.submit('hello there');
  await term.until('Paste your gw API key');
  await fill(term, KEY, 'Hello.');
});
