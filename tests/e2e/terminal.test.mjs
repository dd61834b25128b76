// The real program under xterm.js and under tmux, whose emulation differs from that of the core's own tests.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { bash, byPrompt, endless, typedIn } from '../support/script.mjs';
import { eventually } from '../support/terminal.mjs';
import { createWorld, launcher } from '../support/world.mjs';

// The first comes alone, and is narrow enough to rewrap most rows of the live region.
const WIDTHS = [[40, 400], [100, 30], [80, 30], [60, 30], [90, 30], [120, 30]];
const numbered = (count) => Array.from({ length: count }, (_, index) => `line ${index}`);
const words = (count) => Array.from({ length: count }, (_, index) => `w${index}x`);
const PROSE = words(600).join(' ');
const hearingLate = [launcher[0], '--require', join(import.meta.dirname, 'fixtures/late-resize.cjs'), launcher[1]];
const startLine = launcher.map((part) => `'${part}'`).join(' ');

function assertEachOnce(text, count) {
  assert.deepEqual(text.match(/w\d+x/g), words(count), text);
  for (const part of ['dshline 0', '› go', '╭─', '│ ›', '╰─']) assert.equal(text.split(part).length, 2, `${part} in:\n${text}`);
}

async function inShell(world) {
  const term = world.start([], { command: ['bash', '--norc', '--noediting'], env: { PS1: 'shell$ ' } });
  await term.submit(`stty -g; ${startLine}`);
  await term.until('● ready');
  return term;
}

async function assertRestored(term) {
  await term.until(/shell\$ \s*$/);
  const { bracketedPasteMode, wraparoundMode, synchronizedOutputMode } = term.screen.modes;
  assert.deepEqual([bracketedPasteMode, wraparoundMode, synchronizedOutputMode], [false, true, false]);
  for (const [on, off] of [['\x1b[>5u', '\x1b[<u'], ['\x1b[>4;2m', '\x1b[>4m'], ['\x1b[?25l', '\x1b[?25h']]) assert.ok(term.raw.lastIndexOf(off) > term.raw.lastIndexOf(on));
  assert.doesNotMatch(term.text(), /╭─/);
  term.type('stty -g; echo check$?\r');
  await term.until(/check0\nshell\$ \s*$/);
  assert.equal(new Set(term.text().match(/^[\da-f]+(:[\da-f]+){8,}/gm)).size, 1);
}

test('streamed rows reach scrollback once and in order, and an idle prompt writes nothing', async (t) => {
  const command = 'docker run --rm '.repeat(13).trim();
  const world = await createWorld(t, byPrompt({
    go: [
      { text: `${numbered(200).join('\n')}\n\n\`\`\`sh\n${command}\n\`\`\``, chunk: 20, gapMs: 2, tools: [bash(String.raw`printf '\e[?1049h\e[2J\e]0;t\ahello\nget 5%%\rget 100%%\r\n'`)] },
      { text: 'The end.' },
    ],
  }));
  const term = world.start(['go'], { cols: 80, rows: 24 });
  await term.until(/The end\.[^]*● ready/);
  assert.deepEqual(term.text().match(/^line \d+$/gm), numbered(200));
  assert.ok(term.text().includes(`\n${command}\n`));
  assert.match(term.text(), /\n│ hello\n│ get 100%\n/);
  for (const sequence of ['\x1b[2J', '\x1b[3J', '\x1bc', '\x1b[?1049', '\x1b]0;t']) assert.ok(!term.raw.includes(sequence));
  await term.settle();
  const { bytes } = term;
  await sleep(1000);
  assert.equal(term.bytes, bytes);
});

test('resizing in xterm.js, while a reply streams and after it, leaves one copy of everything', async (t) => {
  const world = await createWorld(t, byPrompt({ go: { text: `${PROSE} END`, chunk: 12, gapMs: 10 } }));
  const term = world.start(['go'], { cols: 120, rows: 40, command: hearingLate });
  const resize = async () => {
    for (const [width, pause] of WIDTHS) {
      term.resize(width, 40);
      await sleep(pause);
    }
  };
  await term.until('w40x');
  await resize();
  await term.until(/END[^]*● ready/);
  term.paste('a draft that is longer than the narrowest of these widths, so that it has to move');
  await term.until('to move');
  await resize();
  await term.settle();
  assertEachOnce(term.text(), 600);
});

test('in tmux, shift-enter breaks the line and resizing leaves one copy of everything', async (t) => {
  const world = await createWorld(t, byPrompt({ 'go\non': { text: `${PROSE} END`, chunk: 12, gapMs: 10 } }));
  const tmux = (...args) => execFileSync('tmux', ['-u', '-S', join(world.root, 'tmux'), ...args], { env: world.env, cwd: world.cwd, encoding: 'utf8' });
  const screen = () => tmux('capture-pane', '-p', '-J', '-S', '-');
  const until = (wanted) => eventually(() => wanted.test(screen()), screen);
  const resize = async () => {
    for (const [width, pause] of WIDTHS) {
      tmux('resize-window', '-x', String(width));
      await sleep(pause);
    }
  };
  tmux('start-server', ';', 'set', '-s', 'extended-keys', 'on', ';', 'new-session', '-d', '-x', '120', '-y', '40', ...hearingLate);
  try {
    await until(/● ready/);
    tmux('send-keys', 'go', 'S-Enter', 'on');
    await until(/│ › go\s*\n│ {3}on/);
    tmux('send-keys', 'Enter');
    await until(/w40x/);
    await resize();
    await until(/END[^]*● ready/);
    await resize();
    await sleep(600);
    assertEachOnce(screen(), 600);
  } finally {
    tmux('kill-server');
  }
});

test('a paste arrives byte for byte, however it is cut', async (t) => {
  const world = await createWorld(t, byPrompt({}));
  const term = world.start();
  await term.until('● ready');
  for (const byte of Buffer.from('\x1b[200~日本😀\r\nb\x1b[201~')) term.type(Buffer.of(byte));
  const large = '令牌 token 重试\tretry\n'.repeat(45_000);
  const bytes = Buffer.from(`\x1b[200~${large}\x1b[201~`);
  for (let at = 0; at < bytes.length; at += 1024) term.type(bytes.subarray(at, at + 1024));
  await term.submit('the end');
  await term.until('You said:', 60_000);
  assert.ok(typedIn(world.model.requests[0].body)[0] === `日本😀\nb${large}the end`);
});

test('a late, split reply from the terminal leaves nothing in the draft', async (t) => {
  const term = (await createWorld(t)).start();
  await term.until('● ready');
  term.type('\x1b[?61;4;6');
  await sleep(100);
  term.type(';22;52chi');
  await term.until(/│ › hi\s*\n/);
});

test('suspending, continuing and a signal each leave the terminal as the shell had it', async (t) => {
  const term = await inShell(await createWorld(t, byPrompt({ slow: endless })));
  term.type('abc');
  await term.until('│ › abc');
  const pid = term.pids()[1];
  process.kill(pid, 'SIGTSTP');
  await term.until('Stopped');
  await assertRestored(term);
  term.type('fg\r');
  await term.until('│ › abc');
  assert.equal(term.screen.modes.bracketedPasteMode, true);
  term.type('\x15');
  await term.submit('slow');
  await term.until('w9x');
  process.kill(pid, 'SIGTERM');
  await term.until('--resume');
  await assertRestored(term);
});

for (const [how, wrapper] of [['with', 'exec "$@"'], ['without', 'trap "" HUP; "$@"; true']]) {
  test(`closing the terminal in mid-turn ${how} SIGHUP leaves no process behind`, async (t) => {
    const world = await createWorld(t, byPrompt({ go: { tools: [bash('touch started; sleep 600')] } }));
    const term = world.start(['go'], { command: ['sh', '-c', wrapper, 'sh', ...launcher] });
    await eventually(() => term.pids().some((pid) => term.nameOf(pid) === 'sleep'), () => term.visible());
    const family = term.pids();
    term.hangUp();
    await term.gone(family);
  });
}

test('--keys shows the bytes and the reading of each key', async (t) => {
  const term = (await createWorld(t)).start(['--keys']);
  await term.until('Press keys');
  term.type('\x1b[13;2u');
  await term.until(/\\x1b\[13;2u +shift-enter/);
  term.type('\x04');
  assert.equal(await term.exited(), 0);
});
