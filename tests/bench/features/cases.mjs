// What is measured. `run` gets a world, a size, `open(args)` for a meter on a ready view, and `answer(script)` for the model's part.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { addVisionModel } from '../../e2e/writing-images.mjs';
import { bash, byPrompt, endless } from '../../support/script.mjs';
import { writer } from '../text.mjs';
import { probes } from './meter.mjs';
import { burst, converse, END, FINISHED, inspect, page, png, reopen, resize, rewrite, streamed, times, turnsOf, versions } from './steps.mjs';
import { store } from './store.mjs';

const { typing, pinging } = probes;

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
  await meter.open('/sessions', /Task \d+\./);
  // Pasted, since the reading would go on uncounted between typed keys.
  await meter.step(() => meter.view.paste('task'), `${size} of ${size + 1}`, pinging);
  await meter.key('Control+u', (text) => !text.includes('⌕ task'));
  await meter.type('⌕ ', 'needle');
  await meter.step(() => meter.view.press('Tab'), '1 result · end', pinging);
  return meter;
}

const exported = (file) => async (bench) => {
  const meter = await reopen(bench, turnsOf(bench.size));
  await meter.submit(`/export ${file}`, 'exported to', typing);
};

/** `large` is ten times the usual size. `withinMs` is a limit on the time, and `only` names the one view that has the feature. */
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

  // Until the echo of a key that follows at once.
  paste: {
    large: 1000, unit: 'kB', withinMs: 80,
    async run({ size, open }) {
      const [meter, text] = [await open(), Buffer.from(writer(1).lines(size * 20)).toString('utf8', 0, size * 1000)];
      await meter.step(async () => (await meter.view.paste(text), meter.view.press('x')), 'lines]x');
    },
  },

  editor: {
    large: 10_000, unit: 'lines', only: 'terminal',
    async run({ world, size, open }) {
      world.env.VISUAL = 'sed -i s/^before/after/';
      const meter = await open();
      await meter.view.paste(`${writer(1).lines(size - 1)}\nbefore:`);
      await meter.view.until(`[pasted ${size} lines]`);
      await meter.step(() => meter.view.press('Control+g'), 'after:');
      await meter.type('after:', 'typed');
    },
  },

  queue: {
    large: 50, unit: 'messages',
    async run({ size, open, answer }) {
      answer(byPrompt({ go: endless }));
      const meter = await open();
      await meter.submit('go', 'w1x');
      meter.read();
      for (let n = 0; n < size; n++) await meter.submit(`later ${n}.`, `later ${n}. · queued`, pinging);
      await meter.step(() => meter.view.press('Alt+ArrowUp'), `│ › later ${size - 1}.`, pinging);
    },
  },

  shell: {
    large: 20, unit: 'MB',
    async run({ world, size, open }) {
      writeFileSync(join(world.cwd, 'build.log'), writer(1).lines(size * 14_000));
      const meter = await open();
      await meter.key('!', 'shell command');
      // A key close behind it would make it part of a paste.
      await sleep(50);
      await meter.view.paste('cat build.log');
      await meter.view.until('!cat build.log');
      await meter.step(() => meter.view.press('Enter'), 'only the end of that output', typing);
    },
  },

  image: {
    large: 3000, unit: 'kB',
    async run({ world, size, open }) {
      addVisionModel(world);
      writeFileSync(join(world.cwd, 'shot.png'), png(size * 1000));
      const meter = await open();
      await meter.submit('/model deepseek-official/seeing', /╰─.*seeing/);
      meter.read();
      await meter.submit('/image shot.png', '[image: shot.png]', pinging);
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
      await meter.step(() => meter.view.press('Tab'), 'Folder history 1/1', pinging);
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

  // The whole result is in the log, as in a profile that does not spill. The inspector shows at most 10,000 lines of it.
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

  markdown: { large: 200, unit: 'kB', run: burst((size) => writer(1).markdown(size * 1000)) },
  code: { large: 3000, unit: 'lines', run: burst((size) => writer(1).code(size)) },
  paragraph: { large: 100, unit: 'kB', run: burst((size) => writer(1).paragraph(size * 1000)) },

  copy: {
    large: 200, unit: 'kB',
    async run(bench) {
      const meter = await reopen(bench, [{ prompts: ['go'], reply: `${writer(1).markdown(bench.size * 1000)}${END}` }]);
      await meter.open('/copy', 'the whole reply');
      await meter.key('Enter', 'clipboard');
    },
  },

  rewind: {
    large: 1000, unit: 'turns',
    async run(bench) {
      const meter = await reopen(bench, turnsOf(bench.size));
      await meter.open('/rewind', `question ${bench.size - 1}:`);
      await meter.step(() => meter.view.press('Enter'), 'rewound in a fork', pinging);
    },
  },

  // Those whose content does not grow, below a conversation that does. Then the keys and commands that have no input.
  overlays: {
    large: 1000, unit: 'turns',
    async run(bench) {
      const meter = await reopen(bench, turnsOf(bench.size));
      for (const name of ['usage', 'todos', 'skills', 'theme', 'permission', 'reasoning', 'roles', 'connect', 'plugins', 'profiles']) {
        await meter.open(`/${name}`, '╮');
        await meter.key('Escape', (text) => !text.includes('╮'));
      }
      await meter.step(() => meter.view.press('Shift+Tab'), /╰─.*plan/, pinging);
      await meter.submit('/lang zh', '输入任何问题', pinging);
    },
  },

  // From a running dshline, so that the start of Harness does not hide the ratio.
  resume: {
    large: 1000, unit: 'turns',
    async run({ world, size, open }) {
      const id = store(world, turnsOf(size));
      await (await open()).submit(`/session ${id}`, FINISHED, typing);
    },
  },

  'resume-reply': {
    large: 200, unit: 'kB',
    async run({ world, size, open }) {
      const id = store(world, [{ prompts: ['go'], reply: `${writer(1).markdown(size * 1000)}${END}` }]);
      await (await open()).submit(`/session ${id}`, FINISHED, typing);
    },
  },

  record: {
    large: 1000, unit: 'turns', only: 'terminal',
    async run({ world, size, open }) {
      const id = store(world, turnsOf(size));
      await (await open(['--record', 'run.jsonl'])).submit(`/session ${id}`, FINISHED, typing);
    },
  },

  replay: {
    large: 1000, unit: 'turns', only: 'terminal',
    async run({ world, size, open }) {
      const recorded = await open(['--record', 'run.jsonl', '--resume', store(world, turnsOf(size))], FINISHED);
      await recorded.view.close();
      const meter = await open(['--replay', 'run.jsonl'], 'replaying');
      await meter.step(() => meter.view.press('Enter'), 'end of the recording', pinging);
    },
  },

  // Until the first titled rows, with no index yet.
  'sessions-open': {
    large: 1000, unit: 'conversations', withinMs: 1000,
    run: async (bench) => (storeMany(bench), (await bench.open()).open('/sessions', /Task \d+\./)),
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
      await meter.open('/model', 'gateway/vendor/model-0');
      await meter.type('⌕ ', 'model-399');
    },
  },

  // Four turns make ten entries.
  context: {
    large: 5000, unit: 'entries',
    async run(bench) {
      const meter = await reopen(bench, turnsOf(bench.size * 0.4));
      await meter.open('/context', /❯ +~[\d.]+k? /);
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
      await meter.open('/work', /Part \d+ +responding/);
      const selected = (text) => /❯ . Part (\d+)/.exec(text)?.[1];
      for (let moves = 0; moves < 4; moves++) {
        const before = selected(meter.view.text);
        await meter.key('ArrowDown', (text) => selected(text) !== before);
      }
      await meter.step(() => meter.view.press('t'), /│ paragraph \d+/, pinging);
    },
  },

  mention: {
    large: 100_000, unit: 'files',
    async run({ world, size, open }) {
      for (let folder = 0; folder < size / 100; folder++) {
        const path = join(world.cwd, `packages/part-${folder}/src`);
        mkdirSync(path, { recursive: true });
        for (let file = 0; file < 100; file++) writeFileSync(join(path, `module-${file}.ts`), '');
      }
      writeFileSync(join(world.cwd, 'packages/part-0/src/needle.ts'), '');
      const meter = await open();
      await meter.step(() => meter.view.paste('@srcneedle'), '❯ needle.ts', pinging);
      await meter.key('Control+u', 'ask anything');
      await meter.type('› ', '@part9module42');
      await meter.step(() => {}, /❯ module-42\.ts[^]*tab complete/, pinging);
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
      await meter.open('/diff', /main\.rs +modified/);
      await meter.step(() => meter.view.press('Enter'), /let mut[^]*scroll · \d+–/, pinging);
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
      await meter.drain();
      meter.read();
      await resize(meter);
    },
  },
};
