// A scratch home and work folder in which the built launcher runs the pinned Harness against a scripted model.
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { knownGoodEntry } from '../../host/launcher/known-good.ts';
import { installProfile } from '../../host/launcher/profile.ts';
import { cacheDir, packageRoot } from '../../host/paths.ts';
import { harnessEnv, terminalEnv } from './env.mjs';
import { startModel } from './model.mjs';
import { Terminal } from './terminal.mjs';

export const launcher = [process.execPath, join(packageRoot, 'dist/launcher.cjs')];
export const harness = knownGoodEntry(cacheDir());
/** `dsh --profile dshline`, as a `command`. */
export const direct = [process.execPath, harness, '--profile', 'dshline'];

/** Worlds share Harness's compiled code, and nothing else. */
function shareCompileCache(home) {
  const shared = join(packageRoot, 'target/compile-cache');
  for (const folder of [shared, join(home, '.cache/dshline')]) mkdirSync(folder, { recursive: true });
  symlinkSync(shared, join(home, '.cache/dshline/compile-cache'));
}

/** `script` is that of `startModel`. In an `env` option, undefined removes a variable. */
export async function createWorld(t, script = () => ({ text: 'Hello.' })) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'dshline-test-')));
  const [home, cwd] = ['home', 'work'].map((name) => join(root, name));
  const model = await startModel(script);
  const terminals = [];
  t.after(async () => {
    await Promise.all(terminals.map((terminal) => terminal.close()));
    model.close();
    rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  });

  const env = { ...terminalEnv(home), ...harnessEnv(home, model.url), DSH_BIN: harness };
  mkdirSync(cwd);
  shareCompileCache(home);
  await installProfile(env.DSH_HOME);
  const envWith = (changes) => Object.fromEntries(Object.entries({ ...env, ...changes }).filter(([, value]) => value !== undefined));

  return {
    root, home, cwd, model, env, dshHome: env.DSH_HOME,

    /** Starts dshline in a pty. */
    start(args = [], { cols, rows, env: changes, command = launcher } = {}) {
      const terminal = new Terminal({ command: [...command, ...args], env: envWith(changes), cwd }, { cols, rows });
      terminals.push(terminal);
      return terminal;
    },

    /** Runs dshline with no terminal, and resolves with { code, stdout, stderr }. */
    run(args = [], { input, env: changes, command: [file, ...rest] = launcher } = {}) {
      return new Promise((resolve) => {
        const done = (error, stdout, stderr) => resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr });
        execFile(file, [...rest, ...args], { env: envWith(changes), cwd, timeout: 120_000 }, done).stdin.end(input);
      });
    },
  };
}
