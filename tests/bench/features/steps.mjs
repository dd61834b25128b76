// What several cases have in common: their inputs, and ways through the program.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32, deflateSync } from 'node:zlib';
import { byPrompt } from '../../support/script.mjs';
import { writer } from '../text.mjs';
import { probes } from './meter.mjs';
import { store } from './store.mjs';

const { typing, pinging } = probes;

export const END = 'That is all.';
export const FINISHED = /That is all\.[^]*● ready/;

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Turns with about 1 kB of Markdown each, and a command in every fourth. */
export function turnsOf(count, text = writer(1)) {
  return times(count, (turn) => ({
    prompts: [`question ${turn}: ${text.paragraph(60)}`],
    output: turn % 4 === 0 ? text.lines(20) : undefined,
    reply: text.markdown(800) + (turn === count - 1 ? END : ''),
  }));
}

export async function reopen({ world, open }, turns) {
  const meter = await open(['--resume', store(world, turns)]);
  await meter.view.until(FINISHED);
  return meter;
}

export async function converse({ open, answer }, replies) {
  answer(byPrompt({ go: replies }));
  const meter = await open();
  await meter.submit('go', FINISHED, typing);
  return meter;
}

// The model shares a thread with the meter, and a reply sent all at once would hold up the keys there.
// At 40,000 characters a second the time has a floor, so growth shows in the processor time.
export const streamed = (make) => (bench) => converse(bench, { text: `${make(bench.size)}\n\n${END}`, chunk: 20, gapMs: 0.5 });

/** The whole reply is one delta. */
export const burst = (make) => (bench) => converse(bench, { text: [`${make(bench.size)}\n\n${END}`] });

/** Moves through a pager, and on until it has nothing left to lay out. */
export async function page(meter) {
  const top = (text) => /scroll · (\d+)/.exec(text)[1];
  for (const key of ['PageDown', 'ArrowDown', 'End', 'ArrowUp', 'Home']) {
    const before = top(meter.view.text);
    await meter.key(key, (text) => /scroll · \d+–/.test(text) && top(text) !== before);
  }
  await meter.drain();
}

export async function inspect(meter) {
  await meter.key('Control+o', /Tool output[^]*scroll · \d+–/);
  await page(meter);
}

export async function resize(meter) {
  const border = (text) => /╭.*╮/.exec(text)?.[0].length;
  for (const [columns, rows] of [[70, 24], [140, 40], [90, 30], [120, 36]]) {
    const before = border(meter.view.text);
    await meter.step(() => meter.view.resize(columns, rows), (text) => (border(text) ?? before) !== before, pinging);
    await meter.drain();
  }
}

/** Two versions of a file whose diff has `lines` changed lines, among as many that stay. */
export function versions(lines) {
  const before = writer(1).lines(lines * 1.5).split('\n');
  return [before, before.map((line, index) => (index % 3 === 0 ? line.replace('let', 'let mut') : line))].map((all) => `${all.join('\n')}\n`);
}

export function rewrite(bench) {
  const [before, content] = versions(bench.size);
  writeFileSync(join(bench.world.cwd, 'main.rs'), before);
  const call = (name, args) => ({ tools: [{ name, args: { file_path: 'main.rs', ...args } }] });
  return converse(bench, [call('read', { limit: 1 }), call('write', { content }), { text: END }]);
}

/** Not compressed, so that its size is known. */
export function png(bytes) {
  const side = Math.round(Math.sqrt(bytes / 3));
  const number = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = (type, data) => [number(data.length), Buffer.from(type), data, number(crc32(data, crc32(type)))];
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    ...chunk('IHDR', Buffer.concat([number(side), number(side), Buffer.from([8, 2, 0, 0, 0])])),
    ...chunk('IDAT', deflateSync(Buffer.alloc(side * (side * 3 + 1)), { level: 0 })),
    ...chunk('IEND', Buffer.from([])),
  ]);
}
