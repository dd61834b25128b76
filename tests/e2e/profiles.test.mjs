import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { once } from 'node:events';
import { delimiter, join } from 'node:path';
import test from 'node:test';
import { createWorld, direct } from '../support/world.mjs';

const PNPM_PATIENCE_MS = 60_000;
const withoutPnpm = { PATH: process.env.PATH.split(delimiter).filter((folder) => !existsSync(join(folder, 'pnpm'))).join(delimiter) };
const profileFile = (world, path, profile = 'dshline') => join(world.dshHome, 'profiles', profile, path);
const layers = (world, profile) => JSON.parse(readFileSync(profileFile(world, 'package.json', profile), 'utf8')).dsh.profile.bundles;

/** Packs a bundle whose plugin leaves the file `loaded` in the scratch folder. Returns the tarball's relative path. */
function packBundle(world, name) {
  const folder = join(world.root, name, 'package');
  mkdirSync(folder, { recursive: true });
  const manifest = { name, version: '1.4.2', type: 'module', main: 'index.js', dsh: { bundle: { patch: './patch.yml' } } };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  writeFileSync(join(folder, 'patch.yml'), `- insert: [{ id: ${name}, name: ${name} }]\n`);
  writeFileSync(join(folder, 'index.js'), `import fs from 'node:fs';\nexport const apply = () => fs.writeFileSync(${JSON.stringify(join(world.root, 'loaded'))}, '');\n`);
  execFileSync('tar', ['czf', join(world.cwd, `${name} $v.tgz`), '-C', join(folder, '..'), 'package']);
  return `./${name} $v.tgz`;
}

async function browse(world, options) {
  const term = world.start([], { cols: 170, rows: 50, env: withoutPnpm, ...options });
  await term.until('ready');
  await term.submit('/profiles');
  await term.until(/● dshline[^]*from the installation/);
  return term;
}

async function answer(term, key, title, text, wanted) {
  term.type(key);
  await term.until(title);
  term.type('\x15');
  await term.submit(text);
  await term.until(wanted, PNPM_PATIENCE_MS);
}

test('a bundle is installed, loaded at the next start, updated and removed, with no pnpm on the path', async (t) => {
  const world = await createWorld(t);
  const before = layers(world);
  const first = await browse(world);
  await answer(first, 'a', 'Add a bundle', packBundle(world, 'notes'), /restart required to pick up: dshline[^]*✓ notes +1\.4\.2/);
  assert.deepEqual(layers(world), [...before, 'notes']);
  assert.ok(!existsSync(join(world.root, 'loaded')));
  first.type('\x04');
  await first.exited();

  const second = await browse(world, { command: direct });
  assert.ok(existsSync(join(world.root, 'loaded')));
  second.type('U');
  await second.until('dshline: updated notes', PNPM_PATIENCE_MS);
  for (const [key, wanted] of [['\x1b[F', /❯ +✓ notes/], ['r', 'Remove notes'], ['\x1b[B', '❯ Remove it'], ['\r', 'dshline: removed notes']]) {
    second.type(key);
    await second.until(wanted, PNPM_PATIENCE_MS);
  }
  assert.deepEqual(layers(world), before);
  assert.ok(!existsSync(profileFile(world, 'node_modules/notes')));
});

test("a package named dshline does not replace dshline's own bundle, and a new profile can be made", async (t) => {
  const world = await createWorld(t);
  const own = () => [layers(world), ...['package.json', 'dist/bridge.js'].map((file) => readFileSync(profileFile(world, `node_modules/dshline/${file}`), 'utf8'))];
  const before = own();
  const term = await browse(world);
  await answer(term, 'a', 'Add a bundle', packBundle(world, 'dshline'), 'so it was undone');
  assert.deepEqual(own(), before);

  await answer(term, 'n', 'New profile', 'scratch', '○ scratch');
  assert.deepEqual(layers(world, 'scratch'), ['@deepseek-ai/dsh-base']);
  assert.doesNotMatch(term.text(), /restart required/);
});

test('a failed install gives the reason without the token, and pending builds and broken profiles are marked', async (t) => {
  const world = await createWorld(t);
  const server = createServer((_, response) => response.writeHead(401).end());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close());
  appendFileSync(profileFile(world, 'pnpm-workspace.yaml'), 'allowBuilds:\n  protobufjs: set this to true or false\n  koffi: false\n');
  mkdirSync(profileFile(world, '.', 'torn'));
  writeFileSync(profileFile(world, 'package.json', 'torn'), '{');

  const term = await browse(world);
  await term.until(/builds pending[^]* protobufjs: set each to true or false[^]*pnpm-workspace\.yaml[^]*○ torn +unreadable/);
  await answer(term, 'a', 'Add a bundle', `http://127.0.0.1:${server.address().port}/notes.tgz?token=hunter2hunter2`, /failed: ERR_PNPM_FETCH_401/);
  assert.doesNotMatch(term.text(), /hunter2|restart required/);
});
