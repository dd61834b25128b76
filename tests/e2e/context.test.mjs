import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createWorld } from '../support/world.mjs';

const LONG = 'many words '.repeat(300);
const isSummaryRequest = ({ prompt }) => /compaction/i.test(prompt);

test('/context names the largest entries, opens one, and compacts with c', async (t) => {
  const tools = [{ name: 'bash', args: { command: 'seq 7001 8200', description: 'Count' } }];
  const world = await createWorld(t, (turn) => {
    if (isSummaryRequest(turn)) return { text: 'They counted.' };
    return turn.afterTool ? { text: 'Counted.' } : { tools };
  });
  const term = world.start();
  await term.until('● ready');
  await term.submit('/context');
  await term.until('the size is known after the first request');
  term.type('\x03');
  await term.until('› ');
  await term.submit('count');
  await term.until(/Counted\.[^]*● ready/);
  await term.submit('/context');
  await term.until(/❯ +~[\d.]+k +\d+% +tool result · bash/);
  for (const row of [/\/ 1\.0M · <1% · projected/, /tools +~[\d.]+k +━/, /your message/, /assistant reply/]) assert.match(term.visible(), row);
  term.type('\r');
  await term.until(/tool +bash[^]*turn +1 · step 1[^]*Preview[^]*7001/);
  term.type('\x1b');
  await term.until('c compact');
  term.type('c');
  await term.until(/· compacted \d+ entries · ~[\d.]+k replaced/);
  await term.until('compaction summary');
  assert.doesNotMatch(term.visible(), /tool result · bash/);
  term.type('\x04');
  await term.exited();

  const reopened = world.start(['--continue']);
  await reopened.until(/Counted\.[^]*› \/compact\n· compacted \d+ entries/);
});

test('an automatic compaction says so, and /compact prints one line', async (t) => {
  const full = { prompt_tokens: 900_000, completion_tokens: 10, total_tokens: 900_010 };
  const seen = Promise.withResolvers();
  const world = await createWorld(t, (turn) => {
    if (isSummaryRequest(turn)) return seen.promise.then(() => ({ text: 'They talked.' }));
    return turn.prompt.includes('fill') ? { text: 'Filled.', usage: full } : { text: `${LONG}The end.`, chunk: 4000 };
  });
  const term = world.start();
  await term.until('● ready');
  await term.submit('talk');
  await term.until(/end\.[^]*● ready/);
  // The newest 16% of the window is never summarised.
  term.paste(`fill ${'more words '.repeat(62_000)}`);
  await term.submit(' and stop');
  await term.until(/Filled\.[^]*● ready/, 60_000);
  await term.submit('go on');
  await term.until(/╰─ . compacting/, 60_000);
  seen.resolve();
  await term.until(() => /· context compacted automatically · \d+ entries · ~[\d.]+k? replaced[^]*● ready/.test(term.text(200)), 60_000);
  await term.submit('/compact');
  await term.until(/› \/compact\n· compacted \d+ entries · ~[\d.]+k? replaced\n\n/, 60_000);
});
