import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import test from 'node:test';
import { parseArguments } from '../../host/launcher/args.ts';
import { MAX_FRAME_BYTES } from '../../host/web/wire.ts';
import { call, openSocket, statusOf, STRANGERS } from './raw.mjs';
import { createScriptedWorld, eventually, serve } from './support.mjs';

test('only the page that was invited gets in, and a bad frame closes only its own socket', async (t) => {
  const world = await createScriptedWorld(t);
  const { origin, hash, port } = new URL((await serve(t, world, ['--web', '--no-open'])).url);
  const bearer = (secret) => ({ authorization: `Bearer ${secret}` });
  const pair = (code) => fetch(`${origin}/pair`, { method: 'POST', headers: bearer(code) });

  const listeners = ['tcp', 'tcp6'].flatMap((table) => [...readFileSync(`/proc/net/${table}`, 'utf8').matchAll(/: (\w+):(\w+) \S+ 0A /g)]);
  assert.deepEqual(listeners.filter(([, , hex]) => parseInt(hex, 16) === Number(port)).map(([, address]) => address), ['0100007F']);

  for (const headers of STRANGERS) assert.equal(await statusOf(`${origin}/pair`, { ...headers, ...bearer(hash.slice(1)) }, 'POST'), 403);
  assert.equal((await pair('wrong')).status, 401);
  const token = await (await pair(hash.slice(1))).json();
  assert.equal((await pair(hash.slice(1))).status, 401);

  for (const headers of STRANGERS) {
    for (const path of ['/', '/dist/page.js', '/start']) assert.equal(await statusOf(origin + path, { ...headers, ...bearer(token) }), 403);
    await assert.rejects(openSocket(`${origin}/link`, token, headers), /403/);
  }
  for (const secret of ['', 'wrong', hash.slice(1)]) {
    assert.equal(await statusOf(`${origin}/start`, bearer(secret)), 401);
    await assert.rejects(openSocket(`${origin}/link`, secret), /401/);
  }
  for (const path of ['/package.json', '/dist/bridge.js', '/dist/..%2fpackage.json']) assert.equal(await statusOf(origin + path), 404);
  assert.match((await fetch(origin)).headers.get('content-security-policy'), /default-src 'none'.*frame-ancestors 'none'/);
  const etag = (await fetch(`${origin}/dist/page.js`)).headers.get('etag');
  assert.deepEqual(await Promise.all(['/dist/page.js', '/dist/remote.js'].map((path) => statusOf(origin + path, { 'if-none-match': etag }))), [304, 200]);
  assert.equal((await fetch(`${origin}/start`, { headers: bearer(token) })).headers.get('cache-control'), 'no-store');

  const good = await openSocket(`${origin}/link`, token);
  const frames = ['{', 'null', '[]', '{"type":"call"}', '{"type":"keep","unsent":{"draft":1}}'].map((frame) => [frame, 1008]);
  for (const [frame, code] of [...frames, [Buffer.alloc(MAX_FRAME_BYTES + 1), 1009]]) {
    const socket = await openSocket(`${origin}/link`, token);
    socket.send(frame);
    assert.equal((await once(socket, 'close'))[0], code);
  }
  assert.equal((await call(good, 'session.open', 7)).type, 'failure');
  assert.equal((await call(good, 'session.open', { target: { type: 'new' }, cwd: world.cwd })).type, 'reply');

  // A failure names the method, so each of these is answered at its own size.
  const stalled = await openSocket(`${origin}/link`, token);
  stalled.pause();
  const large = JSON.stringify({ type: 'call', id: 1, method: 'x'.repeat(2 ** 20) });
  await eventually(() => new Promise((resolve) => stalled.send(large, resolve)));
  assert.equal((await call(good, 'session.interrupt')).type, 'reply');
  good.terminate();

  const taken = await world.run(['--web', '--no-open', '--port', port]);
  assert.equal(taken.code, 1);
  assert.match(taken.stderr, /could not be served: .*address already in use/);
});

test('the options of the browser views are checked', () => {
  const parse = (...argv) => parseArguments(argv, 'dshline');
  assert.deepEqual(parse('--web', '--port', '8080', '--no-open').front, { type: 'tab', port: 8080, browser: 'byHand' });
  assert.match(parse('--web', '--port', '65536').message, /--port takes a number from 0 to 65535/);
  assert.match(parse('--no-open').message, /goes with --web/);
  assert.match(parse('--web', '--setup').message, /cannot be used with --web/);
});
