import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createWorld } from '../support/world.mjs';

const [DOWN, END, ENTER, ESC] = ['\x1b[B', '\x1b[F', '\r', '\x1b[27u'];
const PRO = { provider: 'deepseek-official', model: 'deepseek-v4-pro' };
const spawn = (role, more) => ({ name: 'pstack_spawn', args: { description: `Do ${role}`, prompt: `CHILD-${role}`, role, ...more } });
const spawnTool = ({ body }) => body.tools.find((tool) => tool.function.name === 'pstack_spawn')?.function;
const rolesFile = (world) => join(world.dshHome, 'pstack-dsh.json');

async function start(world, options) {
  const terminal = world.start([], options);
  await terminal.until('ready');
  return terminal;
}

test('a role mapped in /roles sends its children to that model and effort', async (t) => {
  const world = await createWorld(t, ({ prompt, afterTool }) => {
    if (prompt.includes('CHILD')) return new Promise(() => {});
    if (afterTool) return { text: 'Delegated.' };
    return prompt.includes('delegate') ? { tools: [spawn('feature')] } : { text: 'Hello.' };
  });
  const untouched = { note: 'mine', roles: { feature: { inherit: true, colour: 'red' }, other: { routes: [], weight: 2 } } };
  writeFileSync(rolesFile(world), `\ufeff${JSON.stringify(untouched, null, 2).replaceAll('\n', '\r\n')}`);
  const terminal = await start(world);
  await terminal.submit('hello');
  await terminal.until('Hello.');
  assert.equal(spawnTool(world.model.requests[0]), undefined);

  await terminal.submit('/setup-pstack');
  await terminal.until(/❯ feature +inherits/);
  terminal.type(ENTER + END);
  await terminal.until('❯ deepseek-official/deepseek-v4-pro');
  terminal.type(ENTER + END);
  await terminal.until('❯ max');
  terminal.type(ENTER);
  await terminal.until('saved feature');
  const feature = { inherit: false, colour: 'red', routes: [{ ...PRO, reasoningEffort: 'max' }] };
  assert.deepEqual(JSON.parse(readFileSync(rolesFile(world), 'utf8')), { version: 1, ...untouched, roles: { ...untouched.roles, feature } });

  terminal.type(ESC);
  await terminal.submit('delegate');
  await terminal.until('Delegated.');
  await terminal.submit('/work');
  await terminal.until(/Do feature +waiting · feature · deepseek-official\/deepseek-v4-pro/);
  terminal.type(ENTER + DOWN);
  await terminal.until(/❯ role +feature[^]*reasoning +max/);
  await terminal.until(/active time +[1-9]/);
  const child = world.model.requests.find(({ prompt }) => prompt.includes('CHILD'));
  assert.deepEqual([child.body.model, child.body.reasoning_effort, spawnTool(child)], ['deepseek-v4-pro', 'max', undefined]);
});

test('route_index picks a route, and what cannot be served is inherited', async (t) => {
  const waited = { run_in_background: false };
  const world = await createWorld(t, ({ prompt, afterTool }) => {
    if (prompt.includes('CHILD')) return { text: `answer of ${/CHILD-(\w+)/.exec(prompt)[1]}` };
    if (afterTool) return { text: 'Collected.' };
    return { tools: [...['gone', 'unmapped', 'odd'].map((role) => spawn(role, waited)), spawn('panel', { ...waited, route_index: 1 }), spawn('panel', { route_index: 2 })] };
  });
  writeFileSync(rolesFile(world), JSON.stringify({ roles: {
    panel: { routes: [{ ...PRO, reasoningEffort: 'max' }, { ...PRO, reasoningEffort: 'low' }] },
    gone: { routes: [{ provider: 'retired', model: 'old', reasoningEffort: 'low' }] },
    odd: { routes: [{ ...PRO, reasoningEffort: 'ultra' }] },
  } }));
  const terminal = await start(world);
  await terminal.submit('delegate');
  await terminal.until('Collected.');
  const { requests } = world.model;
  const route = ({ body }) => [body.model, body.reasoning_effort];
  const routeOf = (role) => route(requests.find(({ prompt }) => prompt.includes(`CHILD-${role}`)));
  const parent = route(requests[0]);
  assert.deepEqual(['panel', 'odd', 'gone', 'unmapped'].map(routeOf), [[PRO.model, 'low'], [PRO.model, parent[1]], parent, parent]);
  const results = requests.at(-1).body.messages.filter(({ role }) => role === 'tool').map(({ content }) => content).join('\n');
  assert.match(results, /answer of gone[^]*answer of panel[^]*route_index 2 is out of range/);
  assert.match(spawnTool(requests[0]).description, /panel \(2 routes\)/);
});

test('a child that is woken for a later turn keeps its role, model and effort', async (t) => {
  const world = await createWorld(t, ({ prompt, body }) => {
    if (prompt.includes('CHILD-again')) return new Promise(() => {});
    if (prompt.includes('CHILD-feature')) return { text: 'First answer.' };
    if (prompt.includes('delegate-now')) return { tools: [spawn('feature')] };
    if (!prompt.includes('wake-it')) return { text: prompt.includes('First answer') ? 'Settled.' : 'Waiting.' };
    const id = /started subagent ([\da-f-]{36})/.exec(JSON.stringify(body.messages))[1];
    return { tools: [{ name: 'send_message', args: { subagent_id: id, message: 'CHILD-again' } }] };
  });
  writeFileSync(rolesFile(world), JSON.stringify({ roles: { feature: { routes: [{ ...PRO, reasoningEffort: 'low' }] } } }));
  const terminal = await start(world);
  await terminal.submit('delegate-now');
  await terminal.until('Settled.');
  await terminal.submit('wake-it');
  await terminal.until('1 subagent');
  await terminal.submit('/work');
  await terminal.until(/Do feature +waiting · feature · \S+ [1-9]/);
  terminal.type('t');
  await terminal.until(/│ First answer\.[^]*│ › CHILD-again/);
  const { body } = world.model.requests.find(({ prompt }) => prompt.includes('CHILD-again'));
  assert.deepEqual([body.model, body.reasoning_effort], [PRO.model, 'low']);
});

test('a broken file is reported with its place and never overwritten', async (t) => {
  const world = await createWorld(t);
  writeFileSync(rolesFile(world), '');
  const terminal = await start(world, { cols: 160 });
  await terminal.submit('/roles');
  await terminal.until(/❯ feature +inherits/);
  const broken = '{\n  "roles": {\n    "feature": { "routes": [1,] }\n  }\n}\n';
  writeFileSync(rolesFile(world), broken);
  terminal.type(ENTER + ENTER + ENTER);
  await terminal.until("pstack-dsh.json, line 3, column 31: invalid JSON (Unexpected token ']')");
  assert.equal(readFileSync(rolesFile(world), 'utf8'), broken);

  terminal.type(ESC);
  writeFileSync(rolesFile(world), '{ "roles": { "feature": { "routes": [{ "provider": "x" }] } } }');
  await terminal.submit('hello');
  await terminal.until(/roles\.feature\.routes\[0\]\.model is missing[^]*Hello\.[^]*● ready/);
  await terminal.submit('/lang zh');
  await terminal.until('就绪');
  writeFileSync(rolesFile(world), Buffer.from('\uFEFF{}', 'utf16le'));
  await terminal.submit('/roles');
  await terminal.until('pstack-dsh.json 必须以 UTF-8 编码保存');
});

test("another plugin's tool and a skill named setup-pstack both win", async (t) => {
  const world = await createWorld(t);
  const plugin = join(world.root, 'pstack.mjs');
  writeFileSync(plugin, `export const inject = ['tools'];
    export const apply = (ctx) => void ctx.tools.register({ name: 'pstack_spawn', description: 'Theirs.', parameters: { type: 'object', properties: {} },
      output: { schema: { type: 'string' }, render: () => [] }, execute: async () => '' });`);
  writeFileSync(join(world.dshHome, 'cordis.patch.yml'), JSON.stringify([{ insert: [{ id: 'pstack', name: plugin }] }]));
  writeFileSync(rolesFile(world), JSON.stringify({ roles: { feature: { routes: [PRO] } } }));
  const skill = join(world.dshHome, 'skills/setup-pstack');
  mkdirSync(skill, { recursive: true });
  writeFileSync(join(skill, 'SKILL.md'), '---\nname: setup-pstack\ndescription: Set pstack up\n---\nSKILL-BODY\n');
  const terminal = world.start(['/setup-pstack']);
  await terminal.until('Hello.');
  assert.match(world.model.requests[0].prompt, /SKILL-BODY/);
  assert.equal(spawnTool(world.model.requests[0]).description, 'Theirs.');
});

test('without a key no model is offered', async (t) => {
  const world = await createWorld(t);
  await world.start(['/roles'], { env: { DEEPSEEK_API_KEY: undefined } }).until('Add one with /connect');
});
