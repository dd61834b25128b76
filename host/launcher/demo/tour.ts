// What the scripted model says and does. Its place in the tour is read off the conversation, so interrupting is safe.
import type { Message, Reply } from './model.ts';
import { BUG, FIX, writeProject } from './project.ts';

const runTests = { name: 'bash', args: { command: 'node test.mjs', description: 'Run the tests' } };
const ROUNDINGS = { nearest: 'Nearest cent', down: 'Always down' };
const PUBLISHED = 'published cart.mjs';

/** Each step gets the results of the calls before it, and all but the last make one call. */
const STEPS: ((results: string[]) => Reply)[] = [
  () => ({
    reasoning: 'The failing test will say more than a guess would, so run the suite before reading any code.',
    text: "I am a **scripted model**: whatever you type, I fix one bug in this scratch project. Harness and its tools are real.",
    call: runTests,
  }),
  () => ({ text: 'The coupon case is the one to look at.', call: { name: 'read', args: { file_path: 'cart.mjs' } } }),
  () => ({
    reasoning: '3000 less 10 is 2990: the percentage is subtracted as if it were cents.',
    text: '`total` takes off 10 *cents*, not 10 *percent*.',
    call: { name: 'edit', args: { file_path: 'cart.mjs', old_string: BUG, new_string: FIX } },
  }),
  () => ({ text: 'Now the tests again.', call: runTests }),
  () => ({
    text: 'One choice is yours.',
    call: {
      name: 'ask_user_question',
      args: {
        questions: [{
          id: 'rounding',
          header: 'Rounding',
          question: 'How should a discount that ends in part of a cent be rounded?',
          options: [
            { label: ROUNDINGS.nearest, description: 'What the code does now' },
            { label: ROUNDINGS.down, description: "In the customer's favour" },
          ],
        }],
      },
    },
  }),
  () => ({
    text: 'Publishing writes outside the project, so it needs your approval. The target is in the scratch home too.',
    call: {
      name: 'bash',
      args: {
        command: `cp cart.mjs ../cart-1.0.1.mjs && echo ${PUBLISHED}`,
        description: 'Publish the fixed module',
        sandbox_permissions: 'danger-full-access',
        justification: 'The release goes to a folder outside the workspace.',
      },
    },
  }),
  ([, , , retest = '', answer = '', publishing = '']) => ({
    text: `## The coupon is a percentage again

| Step | Result |
|---|---|
| Tests | ${retest.includes('ok    a coupon') ? 'all 3 pass' : 'did not pass'} |
| Rounding | ${answer.includes(ROUNDINGS.down) ? 'you chose down: use `Math.floor`' : 'left at the nearest cent'} |
| Publishing | ${publishing.includes(PUBLISHED) ? 'approved, and done' : 'not done'} |

\`\`\`js
total([{ price: 3000, count: 1 }], 10); // 2700, was 2990
\`\`\`

That ends the script. Try \`ctrl-o\` for tool output, \`ctrl-r\` for your history, or \`/help\`.`,
  }),
];

const ENCORE: Reply = {
  text: 'I am only a **scripted model**, and my script has ended. `/new` plays it again; run `dshline` without `--demo` for a real one.',
};

export function tour(messages: Message[], project: string): Reply {
  const results = messages.filter(({ role }) => role === 'tool').map(({ content }) => JSON.stringify(content));
  const lastAnswer = messages.findLast(({ role }) => role === 'assistant');
  const hasEnded = results.length === STEPS.length - 1 && !lastAnswer?.tool_calls?.length;
  if (results.length === 0) writeProject(project);
  return (hasEnded ? undefined : STEPS[results.length]?.(results)) ?? ENCORE;
}
