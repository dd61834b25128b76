// Pieces of a scripted model's part.

export const bash = (command, extra) => ({ name: 'bash', args: { command, description: 'Run a command', ...extra } });

/** A command that needs the user's approval. */
export const escalated = (command) => bash(command, { sandbox_permissions: 'danger-full-access', justification: 'It has to leave the folder.' });

/** What the user typed, oldest first. Harness adds messages of its own in the role of the user. */
export const typedIn = (body) =>
  body.messages.filter(({ role, content }) => role === 'user' && !/^(<|Current runtime context)/.test(content)).map(({ content }) => content);

/**
 * A script that answers by the latest prompt: `{ prompt: reply }`, or a list of replies for the steps of that turn.
 * A reply may be a function of the turn. Any other prompt is said back.
 */
export function byPrompt(replies) {
  const steps = new Map();
  return (turn) => {
    const prompt = typedIn(turn.body).at(-1);
    const step = steps.get(prompt) ?? 0;
    steps.set(prompt, step + 1);
    const all = [Object.hasOwn(replies, prompt) ? replies[prompt] : { text: `You said: ${prompt.slice(0, 60)}` }].flat();
    const reply = all[Math.min(step, all.length - 1)];
    return typeof reply === 'function' ? reply(turn) : reply;
  };
}

/** A reply that streams until it is interrupted, or for some minutes. */
export const endless = { text: Array.from({ length: 10_000 }, (_, index) => `w${index}x `), gapMs: 20 };
