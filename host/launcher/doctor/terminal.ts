// What the terminal says of itself.
import { type Finding, fine, problem } from './finding.ts';
import { words } from './words.ts';

const VARIABLES = ['TERM', 'TERM_PROGRAM', 'TERM_PROGRAM_VERSION', 'COLORTERM', 'NO_COLOR', 'FORCE_COLOR', 'LC_ALL', 'LANG'];
const PATIENCE_MS = 2000;

const FEATURES = [
  { name: words.features.paste, question: '\x1b[?2004$p', yes: /\x1b\[\?2004;[123]\$y/ },
  { name: words.features.sync, question: '\x1b[?2026$p', yes: /\x1b\[\?2026;[123]\$y/ },
  { name: words.features.kitty, question: '\x1b[?u', yes: /\x1b\[\?\d+u/ },
];
/** Every terminal answers this one, so its answer ends the others. */
const ATTRIBUTES = { question: '\x1b[c', answer: /\x1b\[\?[\d;]*c/ };

export async function checkTerminal(): Promise<Finding[]> {
  const { stdin, stdout, env } = process;
  const present = stdin.isTTY && stdout.isTTY;
  const variables = VARIABLES.filter((name) => env[name] !== undefined).map((name) => `${name}=${env[name]}`);
  const text = [present ? `${stdout.columns}x${stdout.rows}` : words.noTerminal, ...variables].join(', ');
  if (!present) return [fine('terminal', text), fine('features', words.notAsked)];
  if (env.TERM === 'dumb') return [problem('terminal', text, words.dumbTerminal)];
  const answers = await ask([...FEATURES, ATTRIBUTES].map(({ question }) => question).join(''));
  const features = FEATURES.map(({ name, yes }) => words.feature(name, yes.test(answers))).join(', ');
  return [fine('terminal', text), fine('features', ATTRIBUTES.answer.test(answers) ? features : words.noAnswer)];
}

async function ask(questions: string): Promise<string> {
  const { promise, resolve } = Promise.withResolvers<void>();
  const timer = setTimeout(resolve, PATIENCE_MS);
  let answers = '';
  const hear = (bytes: Buffer) => ATTRIBUTES.answer.test((answers += bytes.toString())) && resolve();
  process.stdin.setRawMode(true).on('data', hear);
  // A terminal that does not know a question may print part of it.
  process.stdout.write(`${questions}\r\x1b[K`);
  await promise;
  clearTimeout(timer);
  process.stdin.off('data', hear).setRawMode(false).pause();
  return answers;
}
