import assert from 'node:assert/strict';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createWorld } from '../support/world.mjs';

const [ESC, DOWN, END, SHIFT_TAB, CTRL_C, CTRL_D, CTRL_O] = ['\x1b[27u', '\x1b[B', '\x1b[F', '\x1b[Z', '\x03', '\x04', '\x0f'];
const status = (term) => term.visible().trimEnd().split('\n').at(-1);
const untilStatus = (term, pattern) => term.until(() => pattern.test(status(term)));
const untilClosed = (term) => term.until(() => !term.visible().includes('╮'));
const NO_MODE = /ready(?!.*(plan|read-only|danger|asks))/;

async function started(world, args) {
  const term = world.start(args, { cols: 120, rows: 40 });
  await term.until('● ready');
  return term;
}

function addSkill(world, name, extra = '') {
  const folder = join(world.cwd, '.agents/skills', name);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'SKILL.md'), `---\nname: ${name}\ndescription: About ${name}\n${extra}---\nInstructions of ${name}.\n`);
}

test('skills are listed, put in the prompt and loaded, and todos are shown', async (t) => {
  const todos = [['Read it', 'completed'], ['Judge it', 'in_progress'], ['Say so', 'pending']].map(([content, state]) => ({ content, status: state }));
  const world = await createWorld(t, ({ afterTool }) => (afterTool ? { text: 'Noted.' } : { tools: [{ name: 'todo_write', args: { todos } }] }));
  addSkill(world, 'review-pr');
  addSkill(world, 'architecture', 'user-invocable: false\n');
  addSkill(world, 'compact');
  const term = await started(world);

  term.type('/review');
  await term.until(/\/review-pr +skill · About review-pr/);
  term.type(CTRL_C);
  await term.submit('/skills');
  await term.until(/ architecture +About[^]* compact +About[^]*\/review-pr +About/);
  addSkill(world, 'added-later');
  await term.until('/added-later');
  term.type('review');
  await term.until(/Available to +you \+ model[^]*Source +project/);
  term.type('\r');
  await untilClosed(term);
  assert.equal(world.model.requests.length, 0);
  await term.submit('look at it');
  await untilStatus(term, /ready.*todo 1\/3/);
  assert.match(world.model.requests[0].prompt, /\/review-pr look at it/);
  assert.match(world.model.requests[0].prompt, /Instructions of review-pr/);

  assert.match(term.text(), /Update todo list\n│ ✓ Read it\n│ ● Judge it\n│ ○ Say so/);
  await term.submit('/todos');
  await term.until(/Todos · 1\/3 done[^]*✓ Read it[^]*● Judge it[^]*○ Say so/);
});

test('shift-tab cycles the modes, and a plan is read, sent back and approved', async (t) => {
  const plan = `# Add retries\n\n${Array.from({ length: 70 }, (_, i) => `- step ${i + 1}.`).join('\n')}`;
  const results = [];
  const world = await createWorld(t, ({ afterTool, body }) => {
    if (afterTool) results.push(body.messages.findLast(({ role }) => role === 'tool').content);
    return results.length < 2 ? { tools: [{ name: 'exit_plan_mode', args: { plan } }] } : { text: 'Carried out.' };
  });
  const term = await started(world);
  for (const mode of [/· plan/, /ready(?!.*plan).*read-only/, NO_MODE, /· plan/]) {
    term.type(SHIFT_TAB);
    await untilStatus(term, mode);
  }

  await term.submit('plan the retries');
  await term.until(/Plan review · Add retries[^]*ctrl-o shows all/);
  term.type(END + CTRL_O + END);
  await term.until('step 70.');
  term.type(ESC);
  await term.until('❯ Keep planning, and say why');
  term.type('\r');
  await term.until('What should change');
  await term.submit('fewer steps');
  await term.until('❯ Approve');
  term.type('\r');
  await term.until('Carried out.');
  await untilStatus(term, NO_MODE);
  assert.match(results[0], /feedback: fewer steps/);
  assert.match(results[1], /Plan approved/);

  await term.submit('/plan');
  await untilStatus(term, /· plan/);
});

test('a permission binds the next prompt, even when both are typed while Harness starts', async (t) => {
  const write = { name: 'write', args: { file_path: 'made.txt', content: 'x' } };
  const world = await createWorld(t, ({ afterTool }) => (afterTool ? { text: 'Tried.' } : { tools: [write] }));
  const term = world.start([], { cols: 120, rows: 40 });
  await term.until('starting');
  term.type('\x1b[200~/permission read-only\x1b[201~\x1b[13u\x1b[200~write it\x1b[201~\x1b[13u');
  await term.until('Tried.');
  await untilStatus(term, /ready.*read-only/);
  assert.equal(existsSync(join(world.cwd, 'made.txt')), false);
  assert.equal(term.text().split('› /permission read-only').length, 2);

  await term.submit('/permission never');
  await untilStatus(term, /read-only, never asks/);
  await term.submit('/permission ask');
  await untilStatus(term, /read-only(?!,)/);
  await term.submit('/permission nonsense');
  await term.until('✗ unknown preset "nonsense"');

  await term.submit('/permission');
  await term.until(/❯ read-only.*current/);
  term.type(`${END}\r`);
  await term.until('turns the sandbox off');
  term.type(`${DOWN}\r`);
  await untilStatus(term, /danger-full-access/);
  term.type(SHIFT_TAB);
  await untilStatus(term, NO_MODE);
  await term.submit('write it now');
  await term.until(() => term.text().split('Tried.').length === 3);
  assert.equal(existsSync(join(world.cwd, 'made.txt')), true);
});

test('ctrl-c stops a goal among fast rounds, and a reopened goal is idle', async (t) => {
  let stalls = false;
  const world = await createWorld(t, () => ({ text: 'Still at it.', gapMs: stalls ? 5000 : 0 }));
  const term = await started(world);
  await term.submit('/goal ship the release');
  for (let stops = 0; stops < 3; stops++) {
    // The first stop comes at once, the others among later rounds.
    const due = stops > 0 ? world.model.requests.length + 3 : 0;
    await term.until(() => world.model.requests.length >= due && /goal \d+\/256 · ship the release/.test(status(term)));
    term.type(CTRL_C);
    await untilStatus(term, /ready.*goal paused/);
    assert.equal(term.raw.split('\x1b]2;working').length, stops + 2, 'the state is not ready between two rounds');
    await term.settle();
    const asked = world.model.requests.length;
    await term.settle();
    assert.equal(world.model.requests.length, asked);
    stalls = stops === 2;
    await term.submit('/goal resume');
  }
  await untilStatus(term, /goal \d+\/256/);
  term.type(CTRL_D);
  assert.equal(await term.exited(), 0);
  await untilStatus(await started(world, ['--continue']), /ready.*goal idle · ship the release/);
});
