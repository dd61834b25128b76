import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createWorld } from '../support/world.mjs';

const PRICES = `- id: dshline
  config:
    pricing:
      deepseek-official/deepseek-v4-flash:
        input: 100
        cachedInput: 10
        output: 200
        peak: { input: 200, cachedInput: 20, output: 400 }
      deepseek-v4-pro:
        input: 0,66
        output: 1.98
    peakHoursUtc:
      - { from: '00:00', to: '24:00' }
`;

test('cost follows the user’s prices and comes back with the conversation, and timing does not', async (t) => {
  const work = { reasoning: 'Thinking it over.', gapMs: 30, tools: [{ name: 'bash', args: { command: 'sleep 1', description: 'Wait' } }] };
  const world = await createWorld(t, ({ afterTool }) => (afterTool ? { text: 'All done.' } : work));
  writeFileSync(join(world.dshHome, 'cordis.patch.yml'), PRICES);
  const term = world.start([], { cols: 150, rows: 40 });
  await term.until(/deepseek-v4-pro is left unpriced.*input is "0,66"/);
  await term.submit('/timing');
  await term.until('timing panel on');
  await term.submit('work');
  // Two requests of 200 missed, 800 cached and 100 written tokens, at the peak rates.
  const totals = '↑2.0k ↓200 $0.19 · CR 80.0%';
  await term.until(`● ready · deepseek-v4-flash · ${totals}`);
  assert.match(term.visible(), /timing · turn 1 · [\d.]+s\n.*bash +━{14} +[\d.]+s\n/);
  assert.match(term.visible(), /reasoning +━/);

  await term.submit('/usage');
  await term.until('Performance');
  for (const row of [/uncached +400/, /cache read +1\.6k/, /cost +\$0\.19/, /rates now +peak/, /turns +1 /, /steps +2 /, /tool time +[\d.]+s/]) {
    assert.match(term.visible(), row);
  }
  term.type('\x04');
  await term.exited();

  const reopened = world.start(['--continue'], { cols: 150, rows: 40 });
  await reopened.until(totals);
  await reopened.submit('/timing on');
  await reopened.until('no turn measured yet');
  await reopened.submit('/usage tokens');
  await reopened.until('↑2.0k ↓200 · CR 80.0%');
});

test('the shipped list prices in yuan once that is chosen', async (t) => {
  const world = await createWorld(t);
  const term = world.start();
  await term.until('● ready');
  await term.submit('/usage cny');
  await term.until('cost is shown in CNY');
  await term.submit('hello');
  await term.until(/↑1\.0k ↓100 ¥0\.00\d\d/);
});
