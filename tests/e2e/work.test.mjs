import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createWorld } from '../support/world.mjs';

const [UP, DOWN, ENTER, ESC] = ['\x1b[A', '\x1b[B', '\r', '\x1b[27u'];
const never = new Promise(() => {});
const call = (name, args) => ({ name, args });
const endless = (word) => Array.from({ length: 2000 }, (_, line) => `${word} ${line}\n\n`);

async function ask(world, prompt) {
  const terminal = world.start([], { rows: 40 });
  await terminal.until('ready');
  await terminal.submit(prompt);
  return terminal;
}

async function press(terminal, keys, wanted) {
  terminal.type(keys);
  await terminal.until(wanted);
}

test('subagents and a job are shown, read and interrupted, and hold the conversation open', async (t) => {
  const world = await createWorld(t, ({ prompt, afterTool, body }) => {
    if (prompt.includes('CHILD-WRITE')) return { text: endless('paragraph'), gapMs: 50 };
    if (prompt.includes('CHILD-RUN')) return { tools: [call('bash', { command: 'sleep 50', description: 'Wait' })] };
    if (afterTool || body.messages.some(({ role }) => role === 'assistant')) return { text: 'Delegated.' };
    return { tools: [
      call('subagent', { description: 'Write the notes', prompt: 'CHILD-WRITE' }),
      call('subagent', { description: 'Run the suite', prompt: 'CHILD-RUN' }),
      call('bash', { command: 'sleep 60', description: 'Serve', run_in_background: true }),
    ] };
  });
  const terminal = await ask(world, '/model deepseek-v4-pro');
  await terminal.until('model set to');
  await terminal.submit('delegate');
  await terminal.until(/ready.*2 subagents · 1 job/);
  await press(terminal, '\x03', '3 still running in the background');
  await terminal.submit('/new');
  await terminal.until('jobs or subagents are still running');

  await terminal.submit('/work');
  await terminal.until(/[◜◠◝◞◡◟] Write the notes +responding · deepseek-official\/deepseek-v4-pro \d+s/);
  await terminal.until(/Run the suite +running sleep 50 · /);
  await terminal.until(/• bash-1 +sleep 60 +\d+s/);
  await press(terminal, UP + ENTER, /owner +this conversation/);
  await press(terminal, ESC, 'Subagents');
  await press(terminal, UP, /❯ . (Run the suite|Write the notes)/);
  if (!/❯ . Run/.test(terminal.visible())) await press(terminal, UP, /❯ . Run/);
  await press(terminal, ENTER, /tokens +1\.1k/);
  for (const fact of [/backend +spawn/, /active time +\d+s/, /mode +continuable/, /child sessions +0/]) await terminal.until(fact);
  await press(terminal, 'k', 'Subagents');
  await terminal.until('1 subagent · 1 job');

  terminal.type('\x1b[H');
  await press(terminal, 't', /│ paragraph \d+/);
  const newest = Number([...terminal.visible().matchAll(/│ paragraph (\d+)/g)].at(-1)[1]);
  await terminal.until(`paragraph ${newest + 20}`);
  await press(terminal, '\x1b[H', '› CHILD-WRITE');
  await press(terminal, ESC, 'Subagents');
  await press(terminal, ESC, '╰─ ● ready');
  assert.doesNotMatch(terminal.text(), /paragraph \d/);
});

test('a workflow shows its phases and members, counts them once, and leaves when it ends', async (t) => {
  const release = Promise.withResolvers();
  const script = `phase('Scan'); await agent('CHILD-QUICK', { label: 'list routes' }); await agent('CHILD-FAIL', { label: 'lint routes' });
    phase('Review'); log('one to go'); return agent('CHILD-SLOW', { label: 'review auth' });`;
  const meta = { name: 'route-audit', description: 'Audit the routes', phases: [{ title: 'Scan' }, { title: 'Review' }, { title: 'Publish' }] };
  const world = await createWorld(t, async ({ prompt, afterTool }) => {
    if (prompt.includes('CHILD-FAIL')) return { status: 400 };
    if (prompt.includes('CHILD-SLOW')) await release.promise;
    if (prompt.includes('CHILD')) return { text: 'Nothing amiss.' };
    return afterTool ? { text: 'Audit done.' } : { tools: [call('workflow', { script, meta })] };
  });
  const terminal = await ask(world, 'audit');
  await terminal.until('1 workflow');
  await terminal.submit('/work');
  await terminal.until(/● route-audit +Review · 1 active · 3 started/);
  await terminal.until(/review auth +waiting/);
  assert.doesNotMatch(terminal.visible(), /Subagents|1 subagent/);
  await press(terminal, ENTER, /description +Audit the routes/);
  assert.match(terminal.visible(), /log +one to go[^]*Scan[^]*✓ list routes[^]*✗ lint routes[^]*Review[^]*review auth/);
  assert.doesNotMatch(terminal.visible(), /│ Publish/);
  await press(terminal, `\x1b[F${ENTER}`, /mode +one-shot[^]*workflow +route-audit[^]*phase +Review/);
  assert.doesNotMatch(terminal.visible(), /k interrupt/);
  await press(terminal, 't', '› CHILD-SLOW');
  release.resolve();
  await terminal.until(/review auth · ended[^]*Nothing amiss/);
  await terminal.until('Audit done.');
  await press(terminal, ESC, 'nothing is running');
  await terminal.until(() => !terminal.visible().includes('1 workflow'));
});

test('a run outside the process has no invented activity, and a fork has no tokens', async (t) => {
  const world = await createWorld(t, ({ prompt }) => {
    if (prompt.includes('CHILD')) return never;
    if (prompt.includes('hello')) return { text: 'Hello.' };
    return { tools: [call('outside', { description: 'Review', prompt: 'CHILD' }), call('subagent_fork', { description: 'Second look', prompt: 'CHILD' })] };
  });
  const plugin = join(world.root, 'outside.mjs');
  writeFileSync(plugin, `export const inject = ['subagents'];
    export const apply = (ctx) => void ctx.subagents.registerProvider({ name: 'remote', capabilities: {}, inheritsParentContext: false,
      start: async ({ signal }) => ({ id: 'remote-1', dispose: async () => {},
        result: new Promise((end) => signal.addEventListener('abort', () => end({ output: [], stopReason: 'aborted' }))) }) });`);
  writeFileSync(join(world.dshHome, 'cordis.patch.yml'), JSON.stringify([{ insert: [
    { id: 'outside', name: plugin },
    { id: 'outside-tool', name: '@deepseek-ai/dsh-tool-subagent', config: { provider: 'remote', toolName: 'outside', maxDepth: 'provider-managed' } },
  ] }]));
  const terminal = await ask(world, 'hello');
  await terminal.until(/Hello\.[^]*ready/);
  await terminal.submit('delegate');
  await terminal.until('2 subagents');
  await terminal.submit('/work');
  await terminal.until(/● remote +\d+s[^]*Second look +waiting/);
  await press(terminal, ENTER, /elapsed +\d+s[^]*in-process child +no/);
  assert.doesNotMatch(terminal.visible(), /│ +(model|activity|active time) /);
  await press(terminal, ESC, 'Subagents');
  await press(terminal, DOWN + ENTER, /backend +fork[^]*active time/);
  assert.doesNotMatch(terminal.visible(), /│ +tokens/);
  await press(terminal, 't', '│ › CHILD');
  assert.doesNotMatch(terminal.visible(), /│ Hello\./);
});
