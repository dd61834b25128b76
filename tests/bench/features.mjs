// Times each feature at a usual size and at ten times that, and prints Markdown tables.
// npm run bench -- --features [--only a,b] [--view terminal|browser]
import { parseArgs } from 'node:util';
import { createWorld } from '../support/world.mjs';
import { cases } from './features/cases.mjs';
import { Meter } from './features/meter.mjs';
import { stretches } from './features/stretches.mjs';
import { views } from './features/views.mjs';

const LIMITS = { ratio: 12, keyMs: 16 };

const { values: options } = parseArgs({ options: { features: { type: 'boolean' }, only: { type: 'string' }, view: { type: 'string' } } });

function choose(list, known) {
  const chosen = list?.split(',') ?? known;
  const unknown = chosen.filter((name) => !known.includes(name));
  if (unknown.length === 0) return chosen;
  console.error(`unknown: ${unknown.join(', ')}; choose from ${known.join(', ')}`);
  process.exit(2);
}

/** Runs `run` in a world of its own. `read` gives the figures of the view that was opened last. */
async function inWorld(viewName, size, run) {
  const cleanUps = [];
  const scope = { after: (cleanUp) => cleanUps.unshift(cleanUp) };
  let script;
  let meter;
  try {
    const world = await createWorld(scope, (turn) => script(turn));
    const open = async (args = [], ready = '● ready') => {
      const view = await views[viewName](scope, world, args);
      await view.until(ready);
      return (meter = new Meter(view));
    };
    return await run({ world, size, open, answer: (given) => (script = given), read: () => meter.read() });
  } catch (error) {
    throw new Error(`at ${size}: ${error.message.split('\n')[0]}`, { cause: error });
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}

const figure = (value) => value.toLocaleString('en', { maximumFractionDigits: value < 10 ? 1 : 0 });
const marked = (value, limit) => (value > limit ? `**${figure(value)}**` : figure(value));
const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);

function cellsOf(readings, limits) {
  const pair = (field, limit) => readings.map((reading) => marked(reading[field], limit)).join(' → ');
  const ratio = (field, limit) => marked(readings[1][field] / readings[0][field], limit);
  return [pair('ms', limits.ms), ratio('ms', limits.time), pair('cpuMs'), ratio('cpuMs', limits.time), pair('keyMs', LIMITS.keyMs), pair('peakMiB', limits.peakMiB), ratio('peakMiB', LIMITS.ratio)];
}

async function measureCase(viewName, { large, unit, withinMs, run }) {
  const sizes = [large / 10, large];
  const readings = [];
  for (const size of sizes) readings.push(await inWorld(viewName, size, async (bench) => (await run(bench), bench.read())));
  return [`${sizes.map(figure).join(' → ')} ${unit}`, ...cellsOf(readings, { ms: withinMs, time: LIMITS.ratio })];
}

async function measureStretches(viewName, { size, stretch, unit, ratio, terminalMiB, run }) {
  const readings = await inWorld(viewName, size, (bench) => run({ ...bench, stretch }));
  // A tab's process holds a whole browser engine, and the scrollback too.
  const peakMiB = viewName === 'terminal' ? terminalMiB : undefined;
  return [`first → last ${stretch} of ${figure(size)} ${unit}`, ...cellsOf(readings, { time: ratio, peakMiB })];
}

const names = choose(options.only, Object.keys({ ...cases, ...stretches }));
const HEADINGS = ['Case', 'Size', 'Time, ms', '×', 'UI CPU, ms', '×', 'Slowest key, ms', 'UI peak memory, MiB', '×'];
for (const viewName of choose(options.view, Object.keys(views))) {
  const start = performance.now();
  console.log(`## In the ${viewName}\n`);
  printRow(HEADINGS);
  printRow(HEADINGS.map((_, column) => (column < 2 ? '---' : '--:')));
  for (const name of names.filter((each) => (cases[each]?.only ?? viewName) === viewName)) {
    try {
      printRow([name, ...(await (name in stretches ? measureStretches(viewName, stretches[name]) : measureCase(viewName, cases[name])))]);
    } catch (error) {
      printRow([name, `**failed** ${error.message.replaceAll('|', '\\|')}`]);
      console.error(error.cause ?? error);
      process.exitCode = 1;
    }
  }
  console.log(`\nBold is over a limit. The run took ${figure((performance.now() - start) / 1000)} s.\n`);
}
