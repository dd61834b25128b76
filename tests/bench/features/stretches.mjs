// Long runs, whose last stretch is compared with their first. `run` is as in cases.mjs, and resolves with the two readings.
import { byPrompt } from '../../support/script.mjs';
import { writer } from '../text.mjs';
import { probes } from './meter.mjs';
import { END, reopen, turnsOf } from './steps.mjs';

const { typing } = probes;

/** One conversation, held turn by turn. */
async function longRun({ world, size, stretch, open, answer }) {
  const text = writer(1);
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

/** A code block that streams below a long conversation, 20 characters at a time. */
async function lateCode(bench) {
  const { size, stretch } = bench;
  const lines = writer(1).code(size).split('\n');
  // Its number in each line tells how far the screen has got.
  const code = lines.map((line, index) => (line.includes('//') ? `${line} #${index}` : line)).join('\n');
  bench.answer(byPrompt({ go: { text: `${code}\n\n${END} Done.`, chunk: 20, gapMs: 0.5 } }));
  const meter = await reopen(bench, turnsOf(1000));
  const upTo = (line) => meter.step(() => {}, (text) => [...text.matchAll(/#(\d+)/g)].some(([, number]) => Number(number) >= line), typing);
  await meter.submit('go', /#\d/);
  meter.read();
  await upTo(stretch);
  const first = meter.read();
  await upTo(size - stretch);
  meter.read();
  await meter.step(() => {}, `${END} Done.`, typing);
  return [first, meter.read()];
}

/** `ratio` is the most that the last stretch may cost, in times the first. */
export const stretches = {
  'long-run': { size: 2000, stretch: 100, unit: 'turns', ratio: 1, terminalMiB: 120, run: longRun },
  'late-code': { size: 5000, stretch: 500, unit: 'lines', ratio: 2, run: lateCode },
};
