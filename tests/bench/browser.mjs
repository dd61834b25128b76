// How soon the page takes keys, how soon it echoes one, and how large the core is. Run it with `npm run bench:browser`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { packageRoot } from '../../host/paths.ts';
import { createScriptedWorld, openBrowser, serve } from '../browser/support.mjs';

const [BROWSERS, RELOADS, KEYS] = [5, 2, 20];
// A new window draws its own interface in another process, which competes with the page for the first second.
const SETTINGS = { 'new window': {}, 'open window': { settleMs: 1500 }, 'no WebGL': { args: ['--disable-3d-apis'] } };

/**
 * Runs in the page. An echo has missed a frame unless xterm.js has parsed it when the next animation frame begins.
 * Its time runs to the first free moment after that parsing, which Chromium often grants only once it has drawn the frame.
 */
function watchPage() {
  const times = (globalThis.times = { echoes: [], missed: 0 });
  const text = () => globalThis.document.querySelector('main')?.dshline?.text() ?? '';
  const poll = (done) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => done() || port2.postMessage(0);
    port2.postMessage(0);
  };
  const stamp = (name, wanted) => {
    const timer = setInterval(() => text().includes(wanted) && ((times[name] = performance.now()), clearInterval(timer)), 4);
  };
  stamp('interactive', '›');
  stamp('ready', 'ready');
  globalThis.addEventListener('keydown', () => {
    const [start, before] = [performance.now(), text()];
    globalThis.requestAnimationFrame(() => (times.missed += Number(text() === before)));
    poll(() => text() !== before && times.echoes.push(performance.now() - start));
  }, { capture: true });
}

function report(name, values) {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.floor((sorted.length - 1) * share)].toFixed(1);
  console.log(`${name.padEnd(44)} median ${at(0.5)} ms, 95% ${at(0.95)} ms, worst ${at(1)} ms`);
}

/** One server and one browser, both new. */
async function measure(scope, { args = [], settleMs = 0 }) {
  const server = await serve(scope, await createScriptedWorld(scope), ['--web', '--no-open']);
  const context = await openBrowser(scope, { args });
  await context.addInitScript(watchPage);
  const page = await context.newPage();
  await sleep(settleMs);
  await page.goto(server.url);
  const loads = [];
  for (let load = 0; load <= RELOADS; load++) {
    if (load > 0) await page.reload();
    loads.push(await (await page.waitForFunction(() => globalThis.times.ready && globalThis.times, null, { polling: 200 })).jsonValue());
  }
  await page.keyboard.type('x'.repeat(KEYS), { delay: 40 });
  return {
    'first load to first frame': [loads.shift().interactive],
    'reload to first frame': loads.map(({ interactive }) => interactive),
    'reload to conversation ready': loads.map(({ ready }) => ready),
    'key to echo': await page.evaluate(() => globalThis.times.echoes),
    missed: await page.evaluate(() => globalThis.times.missed),
  };
}

for (const [name, setting] of Object.entries(SETTINGS)) {
  const runs = [];
  for (let run = 0; run < BROWSERS; run++) {
    const cleanUps = [];
    runs.push(await measure({ after: (cleanUp) => cleanUps.unshift(cleanUp) }, setting).finally(async () => {
      for (const cleanUp of cleanUps) await cleanUp();
    }));
  }
  for (const figure of Object.keys(runs[0]).slice(0, -1)) report(`${name}: ${figure}`, runs.flatMap((figures) => figures[figure]));
  console.log(`${`${name}: echoes that missed a frame`.padEnd(44)} ${runs.reduce((sum, { missed }) => sum + missed, 0)} of ${BROWSERS * KEYS}`);
}
for (const file of ['pkg/core_bg.wasm', 'dist/remote.js']) {
  console.log(`${file.padEnd(44)} ${Math.round(gzipSync(readFileSync(join(packageRoot, file)), { level: 9 }).length / 1000)} kB gzipped`);
}
