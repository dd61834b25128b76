import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createWorld } from '../support/world.mjs';

const CHINESE = { LANG: 'zh_CN.UTF-8' };

test('the locale chooses the language until /lang stores one, which holds from the next first frame', async (t) => {
  const world = await createWorld(t);
  const settings = join(world.dshHome, 'settings.yaml');
  const term = world.start([], { env: CHINESE });
  await term.until('● 就绪');
  assert.doesNotMatch(term.raw, /starting|ask anything/);

  await term.submit('/lang en');
  await term.until('· language en: English');
  await term.until('● ready');
  assert.match(readFileSync(settings, 'utf8'), /dshline:\s+lang: en/);

  writeFileSync(settings, 'dshline:\n  lang: zh\n');
  await term.until('● 就绪');
  await term.close();

  const next = world.start();
  await next.until('● 就绪');
  assert.match(next.raw, /启动中/);
  assert.doesNotMatch(next.raw, /starting|ask anything/);
});

test('the launcher and --keys follow the locale', async (t) => {
  const world = await createWorld(t);
  assert.match((await world.run(['--help'], { env: CHINESE })).stdout, /^用法：dshline [^]*--continue +重新打开/);
  assert.match((await world.run(['--nope'], { env: CHINESE })).stderr, /未知选项 --nope/);
  assert.match((await world.run(['--help'], { env: { ...CHINESE, LC_ALL: 'C' } })).stdout, /^Usage: dshline /);
  await world.start(['--keys'], { env: CHINESE }).until('按任意键');
  await world.start([], { cols: 200, env: { ...CHINESE, DSH_HOME: join(world.root, 'new-home') } }).until('首次运行');
});
