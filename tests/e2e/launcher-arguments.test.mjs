import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { parseArguments } from '../../host/launcher/args.ts';
import { version } from '../../host/release.ts';
import { createWorld, launcher } from '../support/world.mjs';

const launchOf = (...argv) => parseArguments(argv, 'dshline').launch;

test('the arguments say which conversation opens, and with what message', () => {
  for (const [argv, open, message] of [
    [[], { type: 'new' }],
    [['run', 'the tests'], { type: 'new' }, 'run the tests'],
    [['-c', 'go on'], { type: 'continue' }, 'go on'],
    [['--resume'], { type: 'browse' }],
    [['--resume', 'fresh'], { type: 'new' }],
    [['--resume', 'abc', 'go on'], { type: 'resume', data: 'abc' }, 'go on'],
    [['--resume=abc', 'go on'], { type: 'resume', data: 'abc' }, 'go on'],
    [['--resume', '--', 'go on'], { type: 'browse' }, 'go on'],
    [['--', '--help', 'is what?'], { type: 'new' }, '--help is what?'],
    [['web'], { type: 'new' }, 'web'],
    [['  '], { type: 'new' }],
  ]) {
    const launch = launchOf(...argv);
    assert.deepEqual([launch.open, launch.message], [open, message], argv.join(' '));
  }
});

test('resuming by id ignores the folder', () => {
  assert.equal(launchOf('-C', 'no-such-folder', '--resume', 'abc').cwd, process.cwd());
});

test("run through dsh, the launcher's own options are neither offered nor taken", () => {
  const command = 'dsh --profile dshline';
  assert.doesNotMatch(parseArguments(['--help'], command).text, /--demo|--setup/);
  assert.match(parseArguments(['--demo'], command).message, /run "dshline --demo"/);
});

test('help and version need no terminal and no Harness', async (t) => {
  const world = await createWorld(t);
  const env = { DSH_BIN: 'no-such-dsh' };
  assert.deepEqual(await world.run(['--version'], { env }), { code: 0, stdout: `${version}\n`, stderr: '' });
  const help = await world.run(['--help'], { env });
  assert.equal(help.code, 0);
  assert.match(help.stdout, /^Usage: dshline [^]*-C, --cwd <folder>[^]*--resume \[id\]/);
});

test('bad arguments get one line that names the cause', async (t) => {
  const world = await createWorld(t);
  writeFileSync(join(world.cwd, 'notes.txt'), '');
  for (const [argv, cause] of [
    [['--resum'], 'unknown option --resum;'],
    [['-x'], 'unknown option -x;'],
    [['-C'], '-C needs a value'],
    [['-C', 'nowhere'], 'no such folder: nowhere'],
    [['--cwd=notes.txt'], 'not a folder: notes.txt'],
    [['--continue=yes'], '--continue takes no value'],
    [['-c', '--resume', 'abc'], '--continue cannot be used with --resume'],
    [['--setup', 'hello'], '--setup cannot be used with a message'],
    [['--patch', 'nowhere.yml'], 'no such patch file: nowhere.yml'],
    [['--profile', 'web'], 'dshline always runs its own profile'],
  ]) {
    const { code, stdout, stderr } = await world.run(argv);
    assert.deepEqual([code, stdout, stderr.split('\n').length], [2, '', 2], stderr);
    assert.ok(stderr.startsWith(`dshline: ${cause}`), stderr);
  }
});

test('with no terminal it refuses at once', async (t) => {
  const world = await createWorld(t);
  const { code, stderr } = await world.run(['hello']);
  assert.equal(code, 1);
  assert.match(stderr, /^dshline: needs a terminal on stdin and stdout; .*--profile headless/);
});

test('an old Node is told which version it needs', async (t) => {
  const world = await createWorld(t);
  const oldNode = join(world.root, 'old-node.cjs');
  writeFileSync(oldNode, "Object.defineProperty(process.versions, 'node', { value: '22.9.0' });");
  const { code, stderr } = await world.run([], { command: [launcher[0], '--require', oldNode, launcher[1]] });
  assert.equal(code, 1);
  assert.match(stderr, /needs Node.js 22.19 or newer, and this is 22.9.0/);
});

test("Harness's own options reach it", async (t) => {
  const world = await createWorld(t);
  writeFileSync(join(world.cwd, 'extra.yml'), '- { id: agent-default-model, config: { provider: deepseek-official, model: from-the-patch } }\n');
  const { code, stdout } = await world.run(['--dump-config', '--patch', 'extra.yml']);
  assert.equal(code, 0);
  for (const expected of ['model: from-the-patch', 'id: dshline', 'id: agent-presets']) assert.ok(stdout.includes(expected), expected);

  await world.start(['hello', '--patch', 'extra.yml']).until('Hello.');
  assert.equal(world.model.requests[0].body.model, 'from-the-patch');
});

test("the agent's commands run in the folder of -C, without the launcher's variables", async (t) => {
  const call = { name: 'bash', args: { command: 'env > env.txt', description: 'Save the environment' } };
  const world = await createWorld(t, ({ afterTool }) => (afterTool ? { text: 'Saved.' } : { tools: [call] }));
  mkdirSync(join(world.cwd, 'api'));
  await world.start(['-C', 'api', 'save it']).until('Saved.');
  assert.doesNotMatch(readFileSync(join(world.cwd, 'api/env.txt'), 'utf8'), /^(NODE_|DSHLINE_)/m);
});
