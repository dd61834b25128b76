import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { stringify } from 'yaml';
import { createFolder } from '../../host/launcher/files.ts';
import { cacheDir, packageRoot } from '../../host/paths.ts';
import { createWorld } from '../support/world.mjs';
import { choose, ENTER, ESC, fill, openConnect, press } from './fixtures/dialogs.mjs';

const [SERVICE, VERSION] = ['@deepseek-ai/dsh-authorization', '0.1.1-rc.1'];

/** The package alone: its peers are those of the Harness that mounts it. */
async function installedService() {
  const folder = join(cacheDir(), `authorization-${VERSION}`);
  if (!existsSync(folder)) {
    await createFolder(folder, (draft) => {
      writeFileSync(join(draft, 'package.json'), JSON.stringify({ dependencies: { [SERVICE]: VERSION } }));
      writeFileSync(join(draft, 'pnpm-workspace.yaml'), stringify({ nodeLinker: 'hoisted', autoInstallPeers: false, ignoreScripts: true }));
      execFileSync(process.execPath, [join(packageRoot, 'node_modules/pnpm/bin/pnpm.cjs'), 'install'], { cwd: draft });
    });
  }
  return join(folder, 'node_modules', SERVICE);
}

test('a sign-in is run, fails, is withdrawn and is forgotten through the authorization service', async (t) => {
  const world = await createWorld(t);
  const [profile, log] = [join(world.dshHome, 'profiles/dshline'), join(world.root, 'flow.log')];
  cpSync(await installedService(), join(profile, 'node_modules', SERVICE), { recursive: true });
  const flow = { id: 'acme', name: join(import.meta.dirname, 'fixtures/sign-in-flow.mjs'), config: { log } };
  writeFileSync(join(profile, 'cordis.patch.yml'), stringify([{ insert: [{ id: 'authorization', name: SERVICE }, flow] }]));
  const term = world.start();
  await openConnect(term, 'acme', /Acme +not signed in/);

  async function signIn(password, wanted) {
    await press(term, ENTER, 'with a password');
    await press(term, ENTER, 'Which team?');
    await choose(term, 'Blue', 'Your user name');
    await fill(term, 'me', 'Your password');
    await fill(term, password, wanted);
  }
  await signIn('guess', 'signing in to Acme failed: wrong password');

  await press(term, ENTER, 'in a browser');
  await choose(term, 'in a browser', 'code: WXYZ-1234');
  await term.until('Waiting for the sign-in');
  await press(term, ESC, 'the sign-in to Acme was withdrawn');
  await term.settle();

  await signIn('open-sesame', /● Acme +signed in/);
  await press(term, ENTER, 'Forget this sign-in');
  await choose(term, 'Forget this sign-in', 'The issuer is not told');
  await choose(term, 'Forget this sign-in', /Acme +not signed in/);
  assert.equal(readFileSync(log, 'utf8'), 'withdrawn\nb me\ndeleted\n');
  assert.doesNotMatch(term.raw, /open-sesame|too late/);
});
