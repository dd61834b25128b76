// The page behind `--web` and `/web`.
import { causeOf } from '../host/driver/answer.ts';
import { pair, token } from './admission.ts';
import type { Look } from './looks.ts';
import { NotAdmitted } from './socket-link.ts';
import { startView } from './start.ts';
import { words } from './words.ts';

const root = document.querySelector('main') ?? document.body;
const dark = matchMedia('(prefers-color-scheme: dark)');
const look = (): Look => ({ scheme: dark.matches ? 'dark' : 'light' });

// A new link to the same port differs only in its fragment, and so loads nothing by itself.
addEventListener('hashchange', () => location.reload());

try {
  const view = await startView(root, '', pair('', '#'), () => ({ place: token(), view: 'tab', look: look() }));
  dark.addEventListener('change', () => view.setLook(look()));
  view.focus();
} catch (error) {
  root.style.cssText = 'padding: 2em; font-family: system-ui';
  root.textContent = error instanceof NotAdmitted ? error.message : words.notStarted(causeOf(error));
}
