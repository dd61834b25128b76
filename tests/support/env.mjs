// The whole environment of a program under test: nothing else is inherited.
import { join } from 'node:path';

export const terminalEnv = (home) => ({ PATH: process.env.PATH, HOME: home, LANG: 'C.UTF-8', TERM: 'xterm-256color', COLORTERM: 'truecolor' });

/** Points Harness at the scripted model at `url`. */
export const harnessEnv = (home, url) => ({
  DSH_HOME: join(home, '.dsh'), DSH_TELEMETRY_DISABLED: '1', DEEPSEEK_API_KEY: 'sk-scripted',
  DEEPSEEK_BASE_URL: url, DEEPSEEK_SEARCH_BASE_URL: url,
});
