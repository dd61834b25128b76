// Kills dshline, Harness or both at random moments, and checks that nothing is lost or left running.
//   node tests/bench/kills.mjs [count] [seed]      after `npm test`, which builds and provides Harness
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { bash, typedIn } from '../support/script.mjs';
import { eventually } from '../support/terminal.mjs';
import { createWorld } from '../support/world.mjs';

const VICTIMS = ['dshline', 'harness', 'both'];
const KILLS_PER_CONVERSATION = 5;
const PATIENCE_MS = 60_000;

/** Every prompt runs a command, then streams for a moment. */
function script({ body, afterTool }) {
  if (typedIn(body).at(-1) === 'check') return { text: 'Checked.' };
  return afterTool ? { text: 'word '.repeat(30), gapMs: 10 } : { tools: [bash('sleep 0.3')] };
}

/** Processes that have the world's home in their environment, wherever they now are in the process tree. */
export function processesOf(world) {
  return globSync('/proc/[0-9]*').filter((folder) => {
    try {
      return readFileSync(join(folder, 'environ'), 'utf8').includes(`HOME=${world.home}\0`);
    } catch {
      return false;
    }
  }).map((folder) => Number(basename(folder)));
}

export function kill(term, victim) {
  const [dshline, harness] = term.pids();
  for (const pid of { dshline: [dshline], harness: [harness], both: [harness, dshline] }[victim]) process.kill(pid, 'SIGKILL');
}

/** One run of dshline, ended by a kill. Resolves with the prompts that it showed as submitted. */
async function round(world, name, victim, random, totals) {
  const term = world.start(['-c'], { rows: 200 });
  await term.until('╰─', PATIENCE_MS);
  await eventually(() => term.pids().length > 1, () => term.visible(), PATIENCE_MS);
  if (random() > 0.25) await term.until('● ready', PATIENCE_MS);
  const prompts = [];
  for (let left = 1 + Math.floor(random() * 3); left > 0; left--) {
    prompts.push(`prompt-${name}-${left}`);
    term.type('\x15');
    term.paste(prompts.at(-1));
    term.type('\r');
    await term.until(new RegExp(`^› ${prompts.at(-1)}`, 'm'), PATIENCE_MS);
    await sleep(random() ** 2 * 900);
  }
  assert.doesNotMatch(term.text(), /✗ (the conversation|conversation|Harness)/);
  kill(term, victim);
  if (victim === 'harness') {
    await term.until(/Harness could not run|being restarted[^]*(● ready|✗)/, PATIENCE_MS);
    await term.close();
  }
  const killed = performance.now();
  await eventually(() => processesOf(world).length === 0, () => `left after ${name}: ${processesOf(world)}`);
  totals.slowestExitMs = Math.max(totals.slowestExitMs, Math.round(performance.now() - killed));
  return prompts;
}

/** What the model is told of each stored conversation, once it is reopened. */
async function loggedPrompts(world, totals) {
  const prompts = [];
  for (const log of globSync(join(world.dshHome, 'sessions/*/*/*.jsonl*'))) {
    const { code, stdout, stderr } = await world.run(['--plain', '--resume', basename(join(log, '..')), 'check']);
    assert.ok(code === 0 && stdout.includes('Checked.'), `${log} does not reopen:\n${stdout}${stderr}`);
    prompts.push(...typedIn(world.model.requests.at(-1).body).filter((prompt) => prompt !== 'check'));
    totals.conversations += 1;
  }
  return prompts;
}

export async function killAtRandom(count, seed) {
  let draws = 0;
  const random = () => createHash('sha256').update(`${seed} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
  const totals = { kills: 0, conversations: 0, prompts: 0, logged: 0, offeredAgain: 0, slowestExitMs: 0 };
  while (totals.kills < count) {
    const cleanUps = [];
    const world = await createWorld({ after: (cleanUp) => cleanUps.push(cleanUp) }, script);
    try {
      const [submitted, offered] = [[], new Set()];
      do {
        submitted.push(...await round(world, totals.kills, VICTIMS[totals.kills % VICTIMS.length], random, totals));
        for (const file of globSync(join(world.home, '.local/state/dshline/unsent/*.json'))) {
          for (const { text } of JSON.parse(readFileSync(file, 'utf8')).prompts) offered.add(text);
        }
      } while (++totals.kills < count && totals.kills % KILLS_PER_CONVERSATION > 0);
      const logged = await loggedPrompts(world, totals);
      assert.deepEqual(submitted.filter((prompt) => !logged.includes(prompt) && !offered.has(prompt)), [], 'prompts were lost');
      assert.equal(new Set(logged).size, logged.length, `a prompt was sent twice: ${logged}`);
      totals.prompts += submitted.length;
      totals.logged += logged.length;
      totals.offeredAgain += submitted.filter((prompt) => !logged.includes(prompt)).length;
    } finally {
      for (const cleanUp of cleanUps) await cleanUp();
    }
  }
  return totals;
}

if (process.argv[1] === import.meta.filename) console.log(await killAtRandom(Number(process.argv[2] ?? 100), process.argv[3] ?? '1'));
