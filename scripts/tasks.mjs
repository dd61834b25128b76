// What each npm script does.
import { join } from 'node:path';
import { buildDeclarations, buildNotices, buildProgram, buildTypes } from './build.mjs';
import { removeLinkToClone } from './global-git-install.mjs';
import { handOver, root, run } from './shell.mjs';
import { findChromium, provideRust, provideWasmBindgen, shareNode, WASM } from './tools.mjs';

const launcher = join(root, 'dist/launcher.cjs');
// The agent's commands get the user's own PATH, without the build's tools.
const userEnv = { ...process.env };
const shown = { stdio: 'inherit' };
// Loaded late: it imports TypeScript, which would slow every `npm start`.
const provideHarness = async () => (await import('./harness.mjs')).provideHarness();

function shareChromium() {
  const chromium = findChromium();
  if (chromium) process.env.CHROMIUM = chromium;
  else console.error('dshline: the browser checks need Chromium: install it ("apt install chromium"), or set CHROMIUM to its path');
}

process.chdir(root);
shareNode();

export const tasks = {
  async start(args) {
    await buildProgram();
    return handOver(process.execPath, [launcher, ...args], { cwd: userEnv.INIT_CWD, env: userEnv });
  },

  async build() {
    await buildProgram();
    await buildTypes();
    buildDeclarations();
    await buildNotices();
  },

  async prepare() {
    await tasks.build();
    removeLinkToClone();
  },

  /** Every test, or with arguments only those that `node --test` picks by them. */
  async test(args) {
    await buildProgram();
    await provideHarness();
    if (args.length === 0) {
      provideRust();
      provideWasmBindgen();
      run('cargo', ['test'], shown);
      run('cargo', ['test', '--target', WASM, '--test', 'wasm'], shown);
    }
    shareChromium();
    // Tests that import the launcher read its English.
    const env = { ...process.env, LC_ALL: 'C.UTF-8' };
    return handOver(process.execPath, ['--test', '--test-concurrency=2', ...(args.length > 0 ? args : ['tests/**/*.test.mjs'])], { env });
  },

  async lint() {
    await buildTypes();
    await provideHarness();
    provideRust();
    run('cargo', ['fmt', '--check'], shown);
    run('cargo', ['clippy', '--all-targets', '--', '-D', 'warnings'], shown);
    run('cargo', ['clippy', '--lib', '--target', WASM, '--', '-D', 'warnings'], shown);
    run(process.execPath, ['node_modules/oxlint/bin/oxlint', '--deny-warnings'], shown);
    run(process.execPath, ['node_modules/typescript/bin/tsc'], shown);
  },

  /** Measures this build and bare Harness, besides any other program that the arguments name. With `--features`, each feature at two sizes. */
  async bench(args) {
    await buildProgram();
    const harness = (process.env.DSH_BIN ??= await provideHarness());
    if (args.includes('--features')) {
      shareChromium();
      return handOver(process.execPath, ['tests/bench/features.mjs', ...args]);
    }
    const ours = Object.entries({ dshline: launcher, floor: harness })
      .filter(([kind]) => !args.some((arg) => arg.startsWith(`${kind}=`)))
      .map((spec) => spec.join('='));
    return handOver(process.execPath, ['tests/bench/bench.mjs', ...ours, ...args]);
  },

  async 'bench:browser'() {
    await buildProgram();
    await provideHarness();
    shareChromium();
    return handOver(process.execPath, ['tests/bench/browser.mjs']);
  },
};
