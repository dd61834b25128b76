import assert from 'node:assert/strict';
import { appendFileSync, cpSync, globSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import test from 'node:test';
import { zstdCompressSync } from 'node:zlib';
import { createWorld } from '../support/world.mjs';

const [DOWN, RIGHT, END, ESC, CLEAR] = ['\x1b[B', '\x1b[C', '\x1b[F', '\x1b[27u', '\x15'];
const [ENTER, TAB] = ['\x1b[13u', '\x1b[9u'];

const idOf = (term) => term.text().match(/session-[0-9a-f-]{36}/g).at(-1);
const logOf = (world, id) => globSync(join(world.dshHome, 'sessions/*', id, 'session.*'))[0];

/** Presses each key, and waits for what follows it in the list. */
async function press(term, ...steps) {
  for (const [keys, wanted] of steps) {
    term.type(keys);
    await term.until(wanted);
  }
}

async function say(term, prompt, reply) {
  await term.submit(prompt);
  await term.until(new RegExp(`${reply}[^]*● ready`));
}

async function started(world, args) {
  const term = world.start(args, { rows: 40 });
  await term.until('● ready');
  return term;
}

async function quit(term) {
  term.type('\x04');
  assert.equal(await term.exited(), 0);
}

test('past conversations are renamed, searched by substring, traced and reopened in place', async (t) => {
  const world = await createWorld(t, ({ prompt, afterTool }) => {
    if (afterTool) return { text: 'We must reauthorize the client.' };
    if (prompt.includes('look closer')) return { text: 'The child has looked.' };
    if (!prompt.includes('令牌')) return { text: 'Noted.' };
    return { tools: [{ name: 'subagent', args: { description: 'Look closer', prompt: 'look closer', run_in_background: false } }] };
  });
  const term = await started(world);
  const first = idOf(term);
  await say(term, '请帮我刷新访问令牌并重试', 'reauthorize');

  await term.submit('/sessions');
  await term.until(/❯ .* open │/);
  await press(term, [ENTER, 'already open here'], [RIGHT, 'live, persisted'], [END, '❯ Rename'], [ENTER, 'none is generated'],
    [CLEAR + ENTER, 'visible characters'], [`Token work${ENTER}`, /❯ Token work +open/], [ESC, () => !term.visible().includes('Sessions ─')]);

  await term.submit('/new');
  await term.until(() => idOf(term) !== first);
  const second = idOf(term);
  await say(term, 'something else', 'Noted');

  await term.submit('/sessions');
  await term.until('Token work');
  await press(term, [`令牌${TAB}`, /1 result · end[^]*you: 请帮我刷新访问令牌并重试/],
    [`${CLEAR}AUTH${TAB}`, /1 result · end[^]*agent: We must reauthorize/],
    [RIGHT, new RegExp(`Id +${first}`)], [ENTER, 'then press tab'], [`has look${TAB}`, 'tool: The child has looked.'],
    [ESC, 'then press tab'], [ESC + DOWN, '❯ Lineage'], [ENTER, /Token work +this one[^]*└ .* delegated/],
    [ENTER, 'Sessions · contents'], [ENTER, /Noted[^]*刷新访问令牌[^]*reauthorize[^]*● ready/]);
  assert.equal(idOf(term), first);

  await term.submit('/session nowhere');
  await term.until('there is no conversation with the id nowhere');
  await term.submit('/session');
  await term.until(new RegExp(`${second}[^]*/session <id> switches`));
  await term.submit(`/session ${second}`);
  await term.until(/<id> switches[^]*something else[^]*Noted[^]*● ready/);
  await say(term, 'and more', 'and more[^]*Noted');
  const sent = JSON.stringify(world.model.requests.at(-1).body.messages);
  assert.ok(sent.includes('something else') && !sent.includes('令牌'));

  // Merely reopening the first one makes its log the latest written, but not the latest active.
  await term.submit(`/session ${first}`);
  await term.until(/and more[^]*reauthorize[^]*● ready/);
  await quit(term);
  assert.equal(idOf(await started(world, ['-c'])), second);
});

test('a conversation open in another dshline is marked and refused, until its holder dies', async (t) => {
  const world = await createWorld(t, () => ({ text: 'Noted.' }));
  const holder = await started(world);
  await say(holder, 'hold this', 'Noted');
  const other = world.start(['--resume']);
  await other.until(/❯ .* in use │/);
  await press(other, [ENTER, 'open in another dshline']);

  for (const pid of holder.pids()) process.kill(pid, 'SIGKILL');
  await holder.exited();
  const retry = setInterval(() => other.type(ENTER), 300);
  await other.until(/hold this[^]*● ready/).finally(() => clearInterval(retry));
  assert.equal(idOf(other), idOf(holder));
});

test('damaged logs stop neither the list nor the search, and the index never outranks a log', async (t) => {
  const world = await createWorld(t, () => ({ text: 'Noted.' }));
  const ids = [];
  const writer = await started(world);
  for (const prompt of ['needle in the damaged', 'needle in the sound']) {
    ids.push(idOf(writer));
    await say(writer, prompt, `${prompt}[^]*Noted`);
    await writer.submit('/new');
    await writer.until(() => idOf(writer) !== ids.at(-1));
  }
  await writer.submit('/sessions needle');
  await writer.until('no match');
  await press(writer, [TAB, '2 results · end']);
  await quit(writer);

  const index = join(world.dshHome, 'dshline/index');
  const files = () => readdirSync(index).map((name) => join(index, name));
  assert.deepEqual([index, ...files()].map((path) => statSync(path).mode & 0o777), [0o700, 0o600, 0o600, 0o600, 0o600]);
  for (const file of files()) writeFileSync(file, '{"half');

  const [damaged, sound] = ids.map((id) => logOf(world, id));
  const headless = damaged.replace(ids[0], 'no-header');
  cpSync(dirname(damaged), dirname(headless), { recursive: true });
  writeFileSync(headless, 'not a log at all');
  appendFileSync(damaged, zstdCompressSync('{"type":"turn/end","seq":9999,"time":1,"data":{"turn":9,"reason":{"kind":"completed"}}}\n'));
  // A write that was cut short, which opening the conversation would repair.
  appendFileSync(sound, zstdCompressSync('{"type":"turn/start"}\n').subarray(0, 9));
  const contents = () => [damaged, sound, headless].map((path) => readFileSync(path));
  const before = contents();

  const term = world.start(['--resume', ids[0]], { rows: 40 });
  await term.until(/could not be opened[^]*unreadable │[^]*unreadable │[^]*A short title[^]*esc starts a new/);
  await term.settle(600);
  await press(term, [`needle${TAB}`, /1 result · end[^]*needle in the sound[^]*not searched: 2/], [ESC, 'no-header'], [ESC, '● ready']);
  assert.deepEqual(contents(), before);
  assert.ok(!ids.includes(idOf(term)));

  rmSync(dirname(sound), { recursive: true });
  await term.submit('/sessions');
  await term.until(/untitled +open[^]*no-header/);
  assert.deepEqual(files(), []);
});
