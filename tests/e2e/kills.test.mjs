import assert from 'node:assert/strict';
import { test } from 'node:test';
import { kill, killAtRandom, processesOf } from '../bench/kills.mjs';
import { wrappedHarness } from '../support/harnesses.mjs';
import { bash, byPrompt } from '../support/script.mjs';
import { eventually } from '../support/terminal.mjs';
import { createWorld, direct } from '../support/world.mjs';

const STUBBORN = 'trap "" TERM; sleep 600 & sleep 600';

for (const [who, victim, command] of [['Harness', 'harness'], ['dshline', 'dshline'], ['both', 'both'], ['dsh run directly', 'dshline', direct]]) {
  test(`killing ${who} ends the running tool and the background job, even those that ignore SIGTERM`, async (t) => {
    const world = await createWorld(t, byPrompt({ go: [{ tools: [bash(STUBBORN, { run_in_background: true })] }, { tools: [bash(STUBBORN)] }] }));
    const term = world.start(['go'], { command });
    await eventually(() => processesOf(world).filter((pid) => term.nameOf(pid) === 'sleep').length === 4, () => term.visible());
    const [dshline, harness, ...others] = term.pids();
    const spared = victim === 'harness' ? others.filter((pid) => term.nameOf(pid) === 'sh') : [];
    kill(term, victim);
    await term.gone([harness, ...others.filter((pid) => !spared.includes(pid))]);
    if (victim === 'harness') await term.until(/being restarted[^]*● ready/);
    else await term.gone([dshline]);
  });
}

test('killing dshline ends a Harness that hangs in its boot', async (t) => {
  const world = await createWorld(t);
  const term = world.start([], { env: { DSH_BIN: wrappedHarness(world, 'sleep 600') } });
  await eventually(() => term.pids().some((pid) => term.nameOf(pid) === 'sleep'));
  await term.settle();
  const family = term.pids();
  kill(term, 'dshline');
  await term.gone(family);
});

test('after kills at random moments the conversation reopens, and every prompt is in it or offered again', async () => {
  const { conversations, prompts, logged, offeredAgain } = await killAtRandom(3, 'suite');
  assert.ok(conversations > 0 && prompts >= 3);
  assert.equal(logged + offeredAgain, prompts);
});
