// dshline as a user gets it: installed by npm into an empty prefix, and run in an empty home.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import which from 'which';
import { packageRoot } from '../../host/paths.ts';
import { createScriptedWorld, openBrowser, Tab } from '../browser/support.mjs';

const run = (file, args, cwd, env) => promisify(execFile)(file, args, { cwd, env: { ...process.env, ...env } });
const npm = (world, args, env) => run('npm', [...args, '--loglevel=error', '--prefer-offline', '--no-audit', '--no-fund'], world.root, env);

/** Commits the sources as they are now to a new repository. Resolves with its URL, and the variables that spare a clone the compiling of the core. */
async function publish(world) {
  const [repository, hooks] = ['dshline.git', 'hooks'].map((name) => join(world.root, name));
  await run('git', ['init', '--bare', repository]);
  const git = (...args) => run('git', ['--git-dir', repository, '--work-tree', '.', '-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], packageRoot);
  await git('add', '--all');
  await git('commit', '--no-gpg-sign', '--no-verify', '--message', 'All');
  mkdirSync(hooks);
  // With the same times on their inputs and outputs, the build skips the steps that this checkout has done.
  const compiled = 'Cargo.* .cargo crate/Cargo.toml crate/src scripts/build.mjs pkg target/steps/core target/steps/types';
  writeFileSync(join(hooks, 'post-checkout'), `#!/bin/sh\nclone=$PWD\ncd "$BUILT" && cp -a --parents ${compiled} "$clone"\n`, { mode: 0o755 });
  return [`git+${pathToFileURL(repository)}`, { BUILT: packageRoot, GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: 'core.hooksPath', GIT_CONFIG_VALUE_0: hooks }];
}

/** A PATH that holds these programs and no others. */
function pathWith(world, programs) {
  const folder = join(world.root, 'path');
  mkdirSync(folder);
  for (const program of programs) symlinkSync(which.sync(program), join(folder, program));
  return folder;
}

/** Without `buildEnv`, the install has no more tools than the run. */
async function assertWorks(t, world, source, buildEnv) {
  const prefix = join(world.root, 'prefix');
  const env = { PATH: pathWith(world, ['node', 'npm', 'sh', 'bash']) };
  await npm(world, ['install', '--global', '--prefix', prefix, source], buildEnv ?? env);
  const shipped = (file) => readFileSync(join(prefix, 'lib/node_modules/dshline', file), 'utf8');
  assert.match(shipped('LICENSE'), /^MIT License/);
  assert.match(shipped('CHANGELOG.md'), new RegExp(`^## ${JSON.parse(shipped('package.json')).version}$`, 'm'));
  assert.match(shipped('THIRD-PARTY-NOTICES.md'), /nucleo-matcher.*MPL-2\.0[^]*@xterm\/xterm[^]*Mozilla Public License/);
  assert.ok(existsSync(join(prefix, 'lib/node_modules/dshline/host/harness/pnpm-lock.yaml')));
  const pnpm = await run(process.execPath, ['lib/node_modules/dshline/node_modules/pnpm/bin/pnpm.cjs', '--version'], prefix);
  assert.equal(pnpm.stdout.trim(), JSON.parse(shipped('package.json')).dependencies.pnpm);

  rmSync(world.home, { recursive: true });
  mkdirSync(world.home);
  const options = { command: [join(prefix, 'bin/dshline')], env, cols: 200 };
  const term = world.start(['from the terminal'], options);
  await term.until('[Y/n]');
  term.type('\r');
  await term.until('You said: from the terminal', 60_000);
  await term.close();

  const server = world.start(['--web', '--no-open', '-c'], options);
  await server.until('admits one tab', 60_000);
  const tab = await Tab.open(await openBrowser(t), /http:\S+/.exec(server.text())[0]);
  await tab.until('You said: from the terminal');
  await tab.submit('from the browser');
  await tab.until('You said: from the browser');
  assert.deepEqual(tab.errors, []);
}

test('the tarball installs and runs without Rust', async (t) => {
  const world = await createScriptedWorld(t);
  const { stdout } = await npm(world, ['pack', packageRoot]);
  await assertWorks(t, world, join(world.root, stdout.trim().split('\n').at(-1)));
});

test('a git URL builds, installs and runs', async (t) => {
  await run('npm', ['run', 'build'], packageRoot);
  const world = await createScriptedWorld(t);
  await assertWorks(t, world, ...(await publish(world)));
});
