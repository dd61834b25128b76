// The browser half of the plugin inside `dsh web`. It loads with the web UI, so anything large is imported on first use.
import { PAIRING_FRAGMENT, WEB_UI_BASE } from '../../host/web/wire.ts';
import { pair } from '../admission.ts';
import { rolesSection } from './roles-section.ts';
import { type Addition, guarded, type Shell } from './shell.ts';
import { terminalTab } from './terminal-tab.ts';

const ADDITIONS: Addition[] = [terminalTab, rolesSection];

export const inject = ['slots', 'theme'];

export function apply(shell: Shell): void {
  const paired = pair(WEB_UI_BASE, PAIRING_FRAGMENT).catch(console.error);
  for (const add of ADDITIONS) guarded(() => add(shell, paired));
}
