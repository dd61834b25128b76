// A full disk and a read-only one, as a small file system mounted for the test.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { byPrompt, typedIn } from '../support/script.mjs';
import { eventually } from '../support/terminal.mjs';
import { createWorld } from '../support/world.mjs';

/** A world whose conversations, settings and unsent text are on a disk of their own. Undefined, with the test skipped, where none can be mounted. */
async function worldOnDisk(t) {
  const world = await createWorld(t, byPrompt({}));
  const disk = mkdtempSync(join(tmpdir(), 'dshline-disk-'));
  const { status, stderr, error } = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=96m', 'tmpfs', disk], { encoding: 'utf8' });
  t.after(() => {
    if (status === 0) execFileSync('umount', ['--lazy', disk]);
    rmdirSync(disk);
  });
  if (status !== 0) return t.skip(`cannot mount a tmpfs: ${error?.message ?? stderr.trim()}`);
  execFileSync('cp', ['-a', world.dshHome, join(disk, 'dsh')]);
  const env = { DSH_HOME: join(disk, 'dsh'), XDG_STATE_HOME: join(disk, 'state') };
  const filler = join(disk, 'filler');
  return {
    ...world,
    start: (args) => world.start(args, { env, cols: 220, rows: 50 }),
    fill: () => assert.throws(() => writeFileSync(filler, Buffer.alloc(96 << 20)), { code: 'ENOSPC' }),
    makeRoom: () => rmSync(filler),
    remount: (mode) => execFileSync('mount', ['-o', `remount,${mode}`, disk]),
  };
}

test('a full disk is named, no prompt is lost, and all is stored once there is room', async (t) => {
  const world = await worldOnDisk(t);
  if (!world) return;
  const term = world.start(['first']);
  await term.until(/You said: first[^]*● ready/);
  world.fill();
  // Too long for what is left of the log's last block, however it is compressed.
  const long = `second ${Buffer.from(crypto.getRandomValues(new Uint8Array(6000))).toString('base64')}`;
  term.paste(long);
  await term.until('unsent text will not survive an exit');
  await term.submit(' the end');
  await term.until(/✗ .*ENOSPC[^]*dropped 1 unsent[^]*● ready/);
  await term.submit('/theme ember');
  await term.until(/the theme holds until Harness ends.*ENOSPC/);

  world.makeRoom();
  term.type('\x1b[A\x1b[A');
  await term.submit(', again');
  await term.until(/You said: second[^]*● ready/);
  term.type('\x04');
  assert.equal(await term.exited(), 0);
  const again = world.start(['-c', 'third']);
  await again.until('You said: third');
  assert.deepEqual(typedIn(world.model.requests.at(-1).body), ['first', `${long} the end, again`, 'third']);
  assert.doesNotMatch(again.text(), /unsent from before/);
});

for (const [state, spoil, mend, cause] of [
  ['full', (world) => world.fill(), (world) => world.makeRoom(), /the disk is full.*ENOSPC/],
  ['read-only', (world) => world.remount('ro'), (world) => world.remount('rw'), /Harness's home is read-only[^]*could not be stored \(EROFS/],
]) {
  test(`a start on a ${state} disk names the cause, and prints the text that it could not keep`, async (t) => {
    const world = await worldOnDisk(t);
    if (!world) return;
    spoil(world);
    const term = world.start(['my only copy']);
    assert.equal(await term.exited(), 1);
    assert.match(term.text(), cause);
    assert.match(term.text(), /copy it from here:\n\nmy only copy\n/);
    mend(world);
    await world.start(['again']).until('You said: again');
  });
}

test("a lock on the settings is named while its holder lives, and removed once it is nobody's", async (t) => {
  const world = await createWorld(t);
  const settings = join(world.dshHome, 'settings.yaml');
  const lock = (content) => (writeFileSync(`${settings}.lock`, content), utimesSync(`${settings}.lock`, 0, 0));
  writeFileSync(settings, '');
  const term = world.start([], { cols: 220 });
  await term.until('● ready');
  lock(`${process.pid}\n`);
  await term.submit('/theme ember');
  await term.until(/could not be saved: .*settings\.yaml\.lock/);
  for (const [holder, theme] of [['', 'tide'], [`${spawnSync('true').pid}\n`, 'paper']]) {
    lock(holder);
    await term.submit(`/theme ${theme}`);
    await eventually(() => readFileSync(settings, 'utf8').includes(theme), () => term.visible());
  }
});
