#!/usr/bin/env node
// Measures /sessions over many stored conversations, without and with its index: node tests/bench/sessions.mjs [count]
// One conversation is held with the real Harness, and its log is copied under other ids, titles and folders.
import { globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zstdCompressSync, zstdDecompressSync } from 'node:zlib';
import { createWorld } from '../support/world.mjs';

const COUNT = Number(process.argv[2] ?? 1000);
const [TURNS, FOLDERS, LIMIT_MS] = [5, 10, 300_000];

async function record(world) {
  const term = world.start();
  for (let turn = 0; turn < TURNS; turn++) {
    await term.until('● ready');
    await term.submit(`question number ${turn}`);
    await term.until(new RegExp(`answered ${turn}[^]*● ready`));
  }
  term.type('\x04');
  await term.exited();
  const [path] = globSync(join(world.dshHome, 'sessions/*/*/session.jsonl.zstd'));
  const frames = [];
  for (let rest = readFileSync(path); rest.length > 0; ) {
    const { buffer, engine } = zstdDecompressSync(rest, { info: true });
    frames.push(buffer.toString());
    rest = rest.subarray(engine.bytesWritten);
  }
  rmSync(dirname(path), { recursive: true });
  return frames;
}

function copy(world, [header, ...frames]) {
  for (let n = 0; n < COUNT; n++) {
    const [id, folder] = [`copy-${n}`, `project${n % FOLDERS}`];
    const own = frames.map((frame) => frame.replaceAll('A short title', `Task ${n}.`).replace('question', n === 0 ? '刷新访问令牌' : 'question'));
    const path = join(world.dshHome, 'sessions', `--${folder}--`, id, 'session.jsonl.zstd');
    mkdirSync(dirname(path), { recursive: true });
    const first = `${JSON.stringify({ ...JSON.parse(header), id, cwd: `/${folder}` })}\n`;
    writeFileSync(path, Buffer.concat([first, ...own].map((frame) => zstdCompressSync(frame))));
  }
}

async function measure(world) {
  const term = world.start();
  await term.until('● ready');
  const timed = async (keys, wanted) => {
    const start = performance.now();
    term.type(keys);
    return Math.round((await term.until(wanted, LIMIT_MS)) - start);
  };
  await term.submit('/sessions');
  const start = performance.now();
  const since = async (stage) => Math.round((await term.until(stage, LIMIT_MS)) - start);
  const [overlay, titles] = [await since('Sessions ─'), await since(/Task \d+\./)];
  const keys = [];
  for (const typed of ['t', 'ta', 'tas', 'task']) keys.push(await timed(typed.at(-1), `⌕ ${typed}`));
  const all = await since(new RegExp(`${COUNT} of ${COUNT + 1}`));
  await timed('\x15令牌', '⌕ 令牌');
  const search = await timed('\x1b[9u', '1 result · end');
  await term.close();
  return { overlay, 'titled rows': titles, 'slowest key': Math.max(...keys), 'all read': all, 'search of all': search };
}

const cleanups = [];
try {
  const reply = ({ prompt }) => ({ text: `${'A sentence of the reply. '.repeat(160)}answered ${/number (\d+)/.exec(prompt)[1]}`, chunk: 20 });
  const world = await createWorld({ after: (cleanup) => cleanups.push(cleanup) }, reply);
  const frames = await record(world);
  copy(world, frames);
  console.log(`${COUNT} conversations of ${TURNS} turns (${Math.round(frames.join('').length / 1000)} kB of log each) in ${FOLDERS} folders; times in ms`);
  console.table({ cold: await measure(world), warm: await measure(world) });
} finally {
  for (const cleanup of cleanups) await cleanup();
}
