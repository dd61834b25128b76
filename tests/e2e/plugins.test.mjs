import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import test from 'node:test';
import { createWorld, harness } from '../support/world.mjs';

const SIZE = { cols: 150, rows: 50 };
const presetFile = (world, id) => join(world.dshHome, '.agent-presets', id, 'agent.cordis.yml');
const comments = (text) => text.split('\n').map((line) => line.trim()).filter((line) => line.startsWith('#'));

async function start(world, args = []) {
  const term = world.start(args, SIZE);
  await term.until('ready');
  return term;
}

/** Resolves with the names of the tools that the model was offered. */
async function toolsFor(world, term, prompt) {
  await term.submit(prompt);
  await term.until(new RegExp(`heard ${prompt}[^]*ready`));
  return world.model.requests.at(-1).body.tools.map((tool) => tool.function.name);
}

const echo = ({ prompt }) => ({ text: `heard ${/prompt-\w+/.exec(prompt)[0]}` });

async function browse(term, row) {
  await term.submit(`/plugins ${row}`);
  await term.until(new RegExp(`❯ +[●○] ${row}`));
}

async function press(term, key, wanted) {
  term.type(key);
  await term.until(wanted);
}

async function closeBrowser(term) {
  await press(term, '\x1b', 'esc close');
  await press(term, '\x1b', () => !term.visible().includes('Plugins ─╮'));
}

async function quit(term) {
  term.type('\x04');
  assert.equal(await term.exited(), 0);
}

test('a toggled tool leaves the next request, and after a turn a change waits for the next conversation', async (t) => {
  const world = await createWorld(t, echo);
  const shipped = resolve(harness, '../../config/agent-presets/standard/agent.cordis.yml');
  const original = readFileSync(shipped, 'utf8');
  const term = await start(world);

  await browse(term, 'tool-bash');
  assert.match(term.visible(), /Preset: Standard mode/);
  await press(term, ' ', 'standard-custom');
  await press(term, '\r', /this conversation has the change[^]*○ tool-bash/);
  await closeBrowser(term);
  const tools = await toolsFor(world, term, 'prompt-one');
  assert.ok(!tools.includes('bash') && tools.includes('read'), tools.join());
  const copy = readFileSync(presetFile(world, 'standard-custom'), 'utf8');
  assert.deepEqual(comments(copy), comments(original));
  assert.match(copy, /disabled: !!js process.platform !== 'win32'/);
  assert.equal(readFileSync(shipped, 'utf8'), original);

  await browse(term, 'tool-bash');
  await press(term, ' ', /once that preset is the default[^]*● tool-bash/);
  assert.match(readFileSync(presetFile(world, 'standard-custom'), 'utf8'), /disabled: !!js process.platform === 'win32'\n/);
  await press(term, 'd', 'default: standard-custom');
  await closeBrowser(term);
  assert.deepEqual(await toolsFor(world, term, 'prompt-two'), tools);

  await term.submit('/new');
  await term.until(() => term.text().match(/session-[\da-f-]{36}/g).length === 2);
  assert.ok((await toolsFor(world, term, 'prompt-three')).includes('bash'));
});

test('a blank conversation switches preset, a begun one is locked, and reopening follows the log', async (t) => {
  const world = await createWorld(t, echo);
  const term = await start(world);
  await browse(term, 'persona');
  await press(term, 'p', 'Creator mode');
  await press(term, '\x1b[B\x1b[B', '❯ Minimal mode');
  await press(term, '\r', 'Preset: Minimal mode');
  await closeBrowser(term);
  const tools = await toolsFor(world, term, 'prompt-one');
  assert.deepEqual(tools.toSorted(), ['bash', 'str_replace_editor']);

  await browse(term, 'persona');
  await press(term, 'p', 'Creator mode');
  await press(term, '\x1b[A', '❯ PTC mode');
  await press(term, '\r', 'its preset cannot change');
  await press(term, '\r', 'Preset: Minimal mode · default: PTC mode');
  await quit(term);
  assert.match(readFileSync(join(world.dshHome, 'settings.yaml'), 'utf8'), /default: code/);

  assert.deepEqual(await toolsFor(world, await start(world, ['--continue']), 'prompt-two'), tools);
});

test('a change to Creator mode, which loads once in a process, applies after a restart', async (t) => {
  const world = await createWorld(t, echo);
  writeFileSync(join(world.dshHome, 'settings.yaml'), 'agent-presets:\n  default: cordis\n');
  const term = await start(world);
  await browse(term, 'tool-todo');
  await press(term, ' ', 'cordis-custom');
  await press(term, '\r', /restart dshline before[^]*○ tool-todo/);
  await press(term, 'd', 'default: cordis-custom');
  await quit(term);
  const tools = await toolsFor(world, await start(world), 'prompt-one');
  assert.ok(!tools.includes('todo_write') && tools.includes('bash'), tools.join());
});

test('a toggle that breaks the preset, or that meets an edited file, changes nothing', async (t) => {
  const world = await createWorld(t);
  const file = presetFile(world, 'mine');
  mkdirSync(resolve(file, '..'), { recursive: true });
  const text = "- { id: tool-fs, name: '@deepseek-ai/dsh-tool-fs' }\n- { id: absent, name: ./absent.js, disabled: true }\n";
  writeFileSync(file, text);
  writeFileSync(join(world.dshHome, 'settings.yaml'), 'agent-presets:\n  default: mine\n');
  const term = await start(world);

  await browse(term, 'absent');
  await press(term, ' ', /nothing was changed: [^]*absent\.js/);
  assert.equal(readFileSync(file, 'utf8'), text);

  await term.settle();
  const edited = `- { id: absent-too, name: ./other.js, disabled: true }\n${text}`;
  writeFileSync(file, edited);
  await press(term, ' ', /edited meanwhile[^]*absent-too/);
  assert.equal(readFileSync(file, 'utf8'), edited);
});

test('a conversation that names no preset reopens on standard, or else on the default with a warning', async (t) => {
  const world = await createWorld(t, echo);
  const patch = (name, text) => (writeFileSync(join(world.root, name), text), ['--patch', join(world.root, name)]);
  const withoutPresets = '- { id: agent-presets, disabled: true }\n- { id: tool-fs, disabled: false }\n';
  const first = await start(world, patch('bare.yml', withoutPresets));
  await first.submit('/plugins');
  await first.until('not available in this Harness');
  await toolsFor(world, first, 'prompt-one');
  await quit(first);

  mkdirSync(resolve(presetFile(world, 'mine'), '..'), { recursive: true });
  writeFileSync(presetFile(world, 'mine'), "- { id: tool-todo, name: '@deepseek-ai/dsh-tool-todo', config: { allowParallelInProgress: true } }\n");
  writeFileSync(join(world.dshHome, 'settings.yaml'), 'agent-presets:\n  default: mine\n');
  const second = await start(world, ['--continue']);
  assert.ok((await toolsFor(world, second, 'prompt-two')).includes('bash'));
  assert.doesNotMatch(second.text(), /may differ/);
  await quit(second);

  // Harness gives its shipped presets only to the row with the usual id.
  const ownPresetsOnly = "- { id: agent-presets, disabled: true }\n- insert: [{ id: own, name: '@deepseek-ai/dsh-agent-presets', config: { default: mine } }]\n";
  const third = await start(world, ['--continue', ...patch('own.yml', ownPresetsOnly)]);
  await third.until('it runs mine');
  assert.deepEqual(await toolsFor(world, third, 'prompt-three'), ['todo_write']);
});
