// dshline as a user gets it: installed by npm into an empty prefix, and run in an empty home.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import which from 'which';
import { packageRoot } from '../../host/paths.ts';
import { createScriptedWorld, openBrowser, Tab } from '../browser/support.mjs';

const npm = (args, cwd, env) => promisify(execFile)('npm', args, { cwd, env: { ...process.env, ...env } });

/** Resolves with the tarball's path. */
async function pack(world, source, env) {
  const { stdout } = await npm(['pack', '--loglevel=error', '--prefer-offline', source], world.root, env);
  return join(world.root, stdout.trim().split('\n').at(-1));
}

/** A PATH that holds these programs and no others. */
function pathWith(world, programs) {
  const folder = join(world.root, 'path');
  mkdirSync(folder);
  for (const program of programs) symlinkSync(which.sync(program), join(folder, program));
  return folder;
}

async function assertWorks(t, world, tarball) {
  const prefix = join(world.root, 'prefix');
  const env = { PATH: pathWith(world, ['node', 'npm', 'sh', 'bash']) };
  await npm(['install', '--global', '--prefix', prefix, '--loglevel=error', '--prefer-offline', '--no-audit', '--no-fund', tarball], world.root, env);
  const shipped = (file) => readFileSync(join(prefix, 'lib/node_modules/dshline', file), 'utf8');
  assert.match(shipped('LICENSE'), /^MIT License/);
  assert.match(shipped('CHANGELOG.md'), new RegExp(`^## ${JSON.parse(shipped('package.json')).version}$`, 'm'));
  assert.match(shipped('THIRD-PARTY-NOTICES.md'), /nucleo-matcher.*MPL-2\.0[^]*@xterm\/xterm[^]*Mozilla Public License/);
  assert.ok(existsSync(join(prefix, 'lib/node_modules/dshline/host/harness/pnpm-lock.yaml')));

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
  await assertWorks(t, world, await pack(world, packageRoot));
});

test('a git URL of the last commit builds into such a tarball', { skip: !existsSync(join(packageRoot, '.git')) && 'not a git checkout' }, async (t) => {
  const world = await createScriptedWorld(t);
  // A folder of its own: cargo would take the commit's build for that of the sources edited since.
  const build = { DSHLINE_BUILD: 'quick', CARGO_TARGET_DIR: join(packageRoot, 'target/git-install') };
  await assertWorks(t, world, await pack(world, `git+${pathToFileURL(packageRoot)}`, build));
});
