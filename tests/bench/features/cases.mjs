// What is measured. `run` gets a world, a size, `open(args)` for a meter on a ready view, and `answer(script)` for the model's part.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bash, byPrompt } from '../../support/script.mjs';
import { writer } from '../text.mjs';
import { probes } from './meter.mjs';
import { store } from './store.mjs';

const { typing, pinging } = probes;
const END = 'That is all.';
const FINISHED = /That is all\.[^]*● ready/;

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Turns with about 1 kB of Markdown each, and a command in every fourth. */
function turnsOf(count, text = writer(1)) {
  return times(count, (turn) => ({
    prompts: [`question ${turn}: ${text.paragraph(60)}`],
    output: turn % 4 === 0 ? text.lines(20) : undefined,
    reply: text.markdown(800) + (turn === count - 1 ? END : ''),
  }));
}

async function reopen({ world, open }, turns) {
  const meter = await open(['--resume', store(world, turns)]);
  await meter.view.until(FINISHED);
  return meter;
}

async function converse({ open, answer }, replies) {
  answer(byPrompt({ go: replies }));
  const meter = await open();
  await meter.submit('go', FINISHED, typing);
  return meter;
}

// The model shares a thread with the meter, and a reply sent all at once would hold up the keys there.
// At 40,000 characters a second the time has a floor, so growth shows in the processor time.
const streamed = (make) => (bench) => converse(bench, { text: `${make(bench.size)}\n\n${END}`, chunk: 20, gapMs: 0.5 });

async function page(meter) {
  for (const key of ['PageDown', 'ArrowDown', 'End', 'ArrowUp', 'Home']) await meter.key(key);
}

async function inspect(meter) {
  await meter.key('Control+o', 'Tool output');
  await page(meter);
}

async function resize(meter) {
  const border = (text) => /╭.*╮/.exec(text)?.[0].length;
  for (const [columns, rows] of [[70, 24], [140, 40], [90, 30], [120, 36]]) {
    const before = border(meter.view.text);
    await meter.step(() => meter.view.resize(columns, rows), (text) => (border(text) ?? before) !== before, pinging);
  }
}

/** Two versions of a file whose diff has `lines` changed lines, among as many that stay. */
function versions(lines) {
  const before = writer(1).lines(lines * 1.5).split('\n');
  return [before, before.map((line, index) => (index % 3 === 0 ? line.replace('let', 'let mut') : line))].map((all) => `${all.join('\n')}\n`);
}

function rewrite(bench) {
  const [before, content] = versions(bench.size);
  writeFileSync(join(bench.world.cwd, 'main.rs'), before);
  const call = (name, args) => ({ tools: [{ name, args: { file_path: 'main.rs', ...args } }] });
  return converse(bench, [call('read', { limit: 1 }), call('write', { content }), { text: END }]);
}

function storeMany({ world, size }) {
  const text = writer(1);
  for (let n = 0; n < size; n++) {
    const turns = times(5, (turn) => ({ prompts: [n + turn === 0 ? '刷新访问 needle' : `question ${turn}`], reply: text.paragraph(4000) }));
    store(world, turns, { id: `copy-${n}`, title: `Task ${n}.`, cwd: `/project${n % 10}` });
  }
}

/** Until every title has been read and the contents have been searched. */
async function browseSessions({ size, open }) {
  const meter = await open();
  await meter.submit('/sessions', /Task \d+\./, pinging);
  await meter.type('⌕ ', 'task');
  await meter.step(() => {}, `${size} of ${size + 1}`, pinging);
  await meter.key('Control+u', (text) => !text.includes('⌕ task'));
  await meter.type('⌕ ', 'needle');
  await meter.step(() => meter.view.press('Tab'), '1 result · end', pinging);
  return meter;
}

const exported = (file) => async (bench) => {
  const meter = await reopen(bench, turnsOf(bench.size));
  await meter.submit(`/export ${file}`, 'exported to', typing);
};

/** `large` is ten times the usual size. */
export const cases = {
  draft: {
    large: 10_000, unit: 'lines',
    async run({ size, open }) {
      const meter = await open();
      await meter.step(() => meter.view.paste(`${writer(1).lines(size - 1)}\nlast:`), `[pasted ${size} lines]`);
      await meter.key('Control+x', 'last:');
      await meter.type('last:', 'typed-at-the-end-of-the-draft');
      for (const key of ['Backspace', 'Control+u']) await meter.key(key);
    },
  },

  // Fifty prompts to a turn, as steering leaves them.
  history: {
    large: 50_000, unit: 'entries',
    async run(bench) {
      const text = writer(1);
      const turns = times(bench.size / 50, (turn) => ({ prompts: times(50, (n) => `entry-${turn * 50 + n}: ${text.paragraph(30)}`), reply: 'Noted.' }));
      const meter = await reopen(bench, [...turns, { prompts: ['finish'], reply: END }]);
      await meter.key('Control+r', 'History');
      await meter.type('⌕ ', 'entry-17:');
      await meter.key('Enter', '│ › entry-17:');
    },
  },

  // Harness spills a result of more than 50 kB to a file, so at both sizes only that much reaches the view.
  // This measures Harness reading the output, and whether keys wait meanwhile.
  'tool-result': {
    large: 20, unit: 'MB',
    async run(bench) {
      writeFileSync(join(bench.world.cwd, 'build.log'), writer(1).lines(bench.size * 14_000));
      await inspect(await converse(bench, [{ tools: [bash('cat build.log')] }, { text: END }]));
    },
  },

  // The whole result is in the log, as in a profile that does not spill. The inspector shows at most 10,000 rows of it.
  'tool-result-unspilled': {
    large: 20, unit: 'MB',
    async run({ world, size, open }) {
      const id = store(world, [{ prompts: ['go'], output: writer(1).lines(size * 14_000), reply: END }]);
      const meter = await open();
      await meter.submit(`/session ${id}`, FINISHED, typing);
      await inspect(meter);
    },
  },

  'diff-card': { large: 5000, unit: 'lines', run: async (bench) => inspect(await rewrite(bench)) },

  table: {
    large: 1000, unit: 'rows',
    run: streamed((rows, text = writer(1)) => `| n | what | why |\n|---|---|---|\n${times(rows, (row) => `| ${row} | ${text.paragraph(1)} | \`id_${row}\` |`).join('\n')}`),
  },

  brackets: { large: 128_000, unit: 'unmatched', run: streamed((count) => '['.repeat(count)) },

  // From a running dshline, so that the start of Harness does not hide the ratio.
  resume: {
    large: 1000, unit: 'turns',
    async run({ world, size, open }) {
      const id = store(world, turnsOf(size));
      await (await open()).submit(`/session ${id}`, FINISHED, typing);
    },
  },

  sessions: { large: 1000, unit: 'conversations', run: (bench) => (storeMany(bench), browseSessions(bench)) },

  // An earlier dshline has left its index.
  'sessions-indexed': {
    large: 1000, unit: 'conversations',
    async run(bench) {
      storeMany(bench);
      await (await browseSessions(bench)).view.close();
      await browseSessions(bench);
    },
  },

  model: {
    large: 4000, unit: 'models',
    async run({ world, size, open }) {
      const gateway = { apiKeyEnv: 'DEEPSEEK_API_KEY', baseURL: world.model.url, api: 'openai-completions', models: times(size, (n) => ({ id: `vendor/model-${n}` })) };
      writeFileSync(join(world.dshHome, 'settings.yaml'), JSON.stringify({ 'llm-pi-ai': { providers: { gateway } } }));
      const meter = await open();
      await meter.submit('/model', 'gateway/vendor/model-0', pinging);
      await meter.type('⌕ ', 'model-399');
    },
  },

  context: {
    large: 1000, unit: 'turns',
    async run(bench) {
      const meter = await reopen(bench, turnsOf(bench.size));
      await meter.submit('/context', /❯ +~[\d.]+k? /, pinging);
      await meter.key('ArrowDown');
      await meter.step(() => meter.view.press('Enter'), 'Preview', pinging);
    },
  },

  // Each subagent streams ten deltas a second meanwhile.
  work: {
    large: 50, unit: 'subagents',
    async run({ size, open, answer }) {
      const tools = times(size, (n) => ({ name: 'subagent', args: { description: `Part ${n}`, prompt: 'CHILD' } }));
      answer(byPrompt({ go: [{ tools }, { text: END }], CHILD: { text: times(2000, (n) => `paragraph ${n}\n\n`), gapMs: 100 } }));
      const meter = await open();
      await meter.submit('go', new RegExp(`ready.* ${size} subagents`), typing);
      await meter.submit('/work', /Part \d+ +responding/, pinging);
      const selected = (text) => /❯ . Part (\d+)/.exec(text)?.[1];
      for (let moves = 0; moves < 4; moves++) {
        const before = selected(meter.view.text);
        await meter.key('ArrowDown', (text) => selected(text) !== before);
      }
      await meter.step(() => meter.view.press('t'), /│ paragraph \d+/, pinging);
    },
  },

  mention: {
    large: 50_000, unit: 'files',
    async run({ world, size, open }) {
      for (let folder = 0; folder < size / 100; folder++) {
        const path = join(world.cwd, `packages/part-${folder}/src`);
        mkdirSync(path, { recursive: true });
        for (let file = 0; file < 100; file++) writeFileSync(join(path, `module-${file}.ts`), '');
      }
      writeFileSync(join(world.cwd, 'packages/part-0/src/needle.ts'), '');
      const meter = await open();
      await meter.type('› ', '@srcneedle');
      await meter.step(() => {}, '❯ needle.ts', pinging);
    },
  },

  // One long diff, and a changed file for every ten of its lines.
  diff: {
    large: 5000, unit: 'lines',
    async run({ world, size, open }) {
      const git = (...args) => execFileSync('git', ['-c', 'user.name=bench', '-c', 'user.email=bench@example.com', ...args], { cwd: world.cwd, env: world.env, stdio: 'pipe' });
      const write = (long, short) => {
        writeFileSync(join(world.cwd, 'main.rs'), long);
        for (let n = 0; n < size / 10; n++) writeFileSync(join(world.cwd, `note-${n}.txt`), short);
      };
      const [before, after] = versions(size);
      write(before, 'one\n');
      for (const args of [['init'], ['add', '.'], ['commit', '-m', 'First']]) git(...args);
      write(after, 'two\n');
      const meter = await open();
      await meter.submit('/diff', /main\.rs +modified/, pinging);
      await meter.step(() => meter.view.press('Enter'), 'let mut', pinging);
      await page(meter);
    },
  },

  'export-markdown': { large: 1000, unit: 'turns', run: exported('out.md') },
  'export-page': { large: 1000, unit: 'turns', run: exported('out.html') },

  // Four resizes below a long scrollback. The time includes the emulator's own rewrapping of it.
  resize: {
    large: 1000, unit: 'turns',
    async run(bench) {
      const meter = await reopen(bench, turnsOf(bench.size));
      await meter.submit('/context', /❯ +~[\d.]+k? /);
      meter.read();
      await resize(meter);
    },
  },

  'resize-inspector': {
    large: 5000, unit: 'lines',
    async run(bench) {
      const meter = await rewrite(bench);
      await meter.key('Control+o', 'Tool output');
      meter.read();
      await resize(meter);
    },
  },
};

/** One conversation, held turn by turn. Resolves with the readings of its first and last twentieth. */
export async function longRun({ world, size, open, answer }) {
  const text = writer(1);
  const stretch = size / 20;
  let turn = 0;
  answer(() => {
    // The record would hold the conversation once for each turn.
    world.model.requests.length = 0;
    return { text: `${text.paragraph(200)}\n\nAnswered ${turn}.`, chunk: 100 };
  });
  const meter = await open();
  const hold = async (turns, probe) => {
    for (const last = turn + turns; turn < last; ) await meter.submit(`question ${++turn}`, new RegExp(`Answered ${turn}\\.[^]*● ready`), probe);
    return meter.read();
  };
  // The first turn loads code and asks for a title.
  await hold(1);
  const first = await hold(stretch, typing);
  await hold(size - 2 * stretch - 1);
  return [first, await hold(stretch, typing)];
}
