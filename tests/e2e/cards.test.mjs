import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bash, byPrompt, endless } from '../support/script.mjs';
import { createWorld } from '../support/world.mjs';

const subagent = (description, prompt) => ({ name: 'subagent', args: { description, prompt, run_in_background: false } });

test('goals, subagents and interrupted calls are shown in words', async (t) => {
  const childAsked = Promise.withResolvers();
  const world = await createWorld(t, byPrompt({
    sleep: { tools: [bash('sleep 600'), bash('echo never')] },
    wait: { tools: [subagent('Take long', 'go on')] },
    'go on': () => (childAsked.resolve(), endless),
    plan: [{ tools: [subagent('Look around', 'look'), { name: 'get_goal', args: {} }, { name: 'create_goal', args: { objective: 'Pass the tests', max_goal_rounds: 9 } }] }, endless],
  }));
  const term = world.start(['sleep'], { rows: 50 });
  await term.until('$ sleep 600');
  term.type('\x03');
  await term.until(/⊘ \$ sleep 600 · interrupted[^]*⊘ \$ echo never · interrupted[^]*● ready/);
  await term.submit('wait');
  await childAsked.promise;
  term.type('\x03');
  await term.until(/⊘ subagent Take long · interrupted[^]*● ready/);
  await term.submit('plan');
  await term.until(/● subagent Look around · look\n│ You said: look[^]*│ No goal[^]*● Create goal\n│ Pass the tests\n│ active · round 0\/9/);
  assert.doesNotMatch(term.text(), /Error|failed/);
});
