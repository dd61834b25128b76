// How the bridge hands a view what is too long to take in at once.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Outflow } from '../../host/bridge/outflow.ts';
import { LongList, withDeltas } from '../../host/bridge/portions.ts';
import { presentResult } from '../../host/bridge/tool-views.ts';

const texts = (count) => Array.from({ length: count }, (_, n) => `${n}`.padEnd(1000, '.'));
const messages = (count) => texts(count).map((text) => ({ type: 'saved', data: [text] }));

test('a backlog waits for the view between portions, keeps its order, and is not held back from a silent view', async (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const [batches, all] = [[], messages(201)];
  const outflow = new Outflow((batch) => batches.push(batch), () => {});
  for (const message of all.slice(0, -1)) outflow.send(message);
  await nextTurn();
  outflow.send(all.at(-1));
  await nextTurn();
  assert.equal(batches.length, 1);
  outflow.resume();
  t.mock.timers.tick(1000);
  outflow.resume();
  assert.deepEqual(batches.map((batch) => batch.at(-1).type), ['paused', 'paused', 'saved']);
  assert.deepEqual(batches.flat().filter(({ type }) => type !== 'paused'), all);
});

test('two readings of a long list each get the whole of it, as it was when they began', async () => {
  const [list, view] = [new LongList(), {}];
  const readings = [texts(100), texts(70).reverse()].map((all) => ({ all, read: [], next: 0 }));
  for (let round = 0; round < 20; round++) {
    for (const reading of readings.filter(({ next }) => next !== undefined)) {
      const { items, next } = await list.read(view, reading.next, () => (round === 0 ? reading.all : []));
      Object.assign(reading, { read: [...reading.read, items], next });
    }
  }
  for (const { all, read } of readings) assert.deepEqual([read.length > 1, read.flat()], [true, all]);
  await assert.rejects(list.read({}, 1, () => []));
});

test('a long stored reply is streamed again in whole characters, before its message', () => {
  const entry = (text) => ({ seq: 9, item: { type: 'message', data: { passages: [{ voice: 'text', text }] } } });
  const text = `x${'😀'.repeat(20_000)}`;
  const entries = withDeltas(entry(text));
  assert.deepEqual(entries.pop(), entry(text));
  assert.ok(entries.length > 1 && entries.every(({ seq, item }) => seq < 9 && item.data.text.isWellFormed()));
  assert.equal(entries.map(({ item }) => item.data.text).join(''), text);
  assert.deepEqual(withDeltas(entry('short')), [entry('short')]);
});

test('of a very long result, the lines that a card keeps are sent and the rest are counted', () => {
  const text = `\n\n${Array.from({ length: 30_000 }, (_, n) => n + 1).join('\n')}\n\n`;
  const present = (tool) => presentResult(tool, { id: 'c', arguments: '{}' }, { message: { content: [{ content: [{ type: 'text', text }] }] } });
  const [terminal, plain] = [present({ presentResult: () => ({ card: 'terminal' }) }), present(undefined)];
  const [tail, head] = [terminal.view.data.output.split('\n'), plain.view.data.text.split('\n')];
  assert.deepEqual([tail.length + terminal.omittedLines, tail.at(-10_000), tail.at(-1)], [30_000, '20001', '30000']);
  assert.deepEqual([head.length + plain.omittedLines, head[0], head[9999]], [30_000, '1', '10000']);
});
