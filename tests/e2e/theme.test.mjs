import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createWorld } from '../support/world.mjs';

const ACCENTS = { default: 6, ember: 0xff9e4a, tide: 0x4fc9e8, paper: 0x0b5cad };

/** Waits for the prompt's mark to have the theme's accent. */
function untilTheme(term, name) {
  const buffer = term.screen.buffer.active;
  const mark = () => buffer.getLine(buffer.baseY + buffer.cursorY).getCell(2);
  return term.until(() => mark().getChars() === '›' && mark().getFgColor() === ACCENTS[name]);
}

async function withSettings(t, text) {
  const world = await createWorld(t);
  const path = join(world.dshHome, 'settings.yaml');
  const [read, write] = [() => readFileSync(path, 'utf8'), (next) => writeFileSync(path, next)];
  write(text);
  const term = world.start([], { cols: 160, rows: 50 });
  await term.until('● ready');
  return { world, term, read, write };
}

test('a theme is saved under a bare section, follows hand edits, and colours the next first frame', async (t) => {
  const { world, term, read, write } = await withSettings(t, '\uFEFF# mine\r\ndshline:\r\n');
  await term.submit('/theme ember');
  await term.until('· theme ember');
  await untilTheme(term, 'ember');
  assert.match(read(), /# mine[^]*dshline:\s+theme: ember/);

  write('dshline:\n');
  await untilTheme(term, 'default');
  write('\uFEFFdshline:\r\n  theme: tide\r\n');
  await untilTheme(term, 'tide');
  assert.doesNotMatch(term.text(), /✗|could not/);

  await term.close();
  const next = world.start();
  await next.until('› ');
  assert.match(next.raw.split('› ')[0], /38;2;79;201;232/);
});

test('a bad setting is named, and costs neither the others nor saving', async (t) => {
  const { term, read, write } = await withSettings(t, 'dshline:\n  enter: sideways\n  theme: paper\n');
  await term.until(/✗ .*dshline\.enter .*"sideways"/);
  await untilTheme(term, 'paper');
  await term.submit('/theme tide');
  await term.until('· theme tide');
  assert.equal(read(), 'dshline:\n  enter: sideways\n  theme: tide\n');
  assert.equal(term.text().split('sideways').length, 2);

  write('dshline:\n  theme: neon\n  them: ember\n');
  await term.until(/✗ .*dshline\.theme .*"neon"[^]*✗ .*dshline\.them is not/);
  await untilTheme(term, 'tide');
  write('dshline:\n\ttheme: ember\n');
  await term.until(/✗ .*settings\.yaml[^]*line 2/);

  write('dshline:\n  theme:ember\n');
  await term.until('a space after each colon');
  await term.submit('/theme paper');
  await term.until('could not be saved');
  assert.equal(read(), 'dshline:\n  theme:ember\n');
  write('dshline:\n  theme: Ember\n');
  await untilTheme(term, 'ember');

  const classicMac = '# mine\rdshline:\r  theme: tide\r';
  write(classicMac);
  await term.until(/✗ .*settings\.yaml ends its lines with CR alone/);
  await term.submit('/theme paper');
  await term.until(/could not be saved: .*CR alone/);
  assert.equal(read(), classicMac);
});
