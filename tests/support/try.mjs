// Opens the built dshline in this terminal, in a scratch world, to try it by hand:
//   node tests/support/try.mjs [dshline's arguments]
// The model says the prompt back, unless it is "$ command", "wider command" (asks for approval), "long" or an HTTP status.
import { handOver } from '../../scripts/shell.mjs';
import { writer } from '../bench/text.mjs';
import { bash, escalated, typedIn } from './script.mjs';
import { createWorld, launcher } from './world.mjs';

function script({ body, afterTool }) {
  if (afterTool) return { text: 'The tool has finished.' };
  const typed = typedIn(body).at(-1);
  const [first] = typed.split(' ');
  const rest = typed.slice(first.length + 1);
  if (first === '$') return { tools: [bash(rest)] };
  if (first === 'wider') return { tools: [escalated(rest)] };
  if (first === 'long') return { reasoning: writer(1).paragraph(400), text: writer(2).markdown(6000), gapMs: 10 };
  if (/^[45]\d\d$/.test(first)) return { status: Number(first) };
  return { text: typed, gapMs: 10 };
}

const cleanUps = [];
const world = await createWorld({ after: (cleanUp) => cleanUps.push(cleanUp) }, script);
const [node, entry] = launcher;
const env = { ...world.env, TERM: process.env.TERM, TMUX: process.env.TMUX };
process.exitCode = await handOver(node, [entry, ...process.argv.slice(2)], { cwd: world.cwd, env });
for (const cleanUp of cleanUps) await cleanUp();
