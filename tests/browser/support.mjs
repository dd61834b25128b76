// Chromium, and a dshline that serves it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { endless, escalated, typedIn } from '../support/script.mjs';
import { eventually as within } from '../support/terminal.mjs';
import { createWorld, launcher } from '../support/world.mjs';

export const PATIENCE_MS = 60_000;

export const eventually = (holds, describe) => within(holds, describe, PATIENCE_MS);

export async function openBrowser(t, { args = [], ...options } = {}) {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
  t.after(() => browser.close());
  const context = await browser.newContext({ viewport: { width: 1000, height: 640 }, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  return context;
}

/** The interface in a page, wherever it is mounted. */
export class Tab {
  errors = [];

  constructor(page) {
    this.page = page;
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (message) => /Content.Security.Policy/.test(message.text()) && this.errors.push(message.text()));
  }

  static async open(context, url) {
    const tab = new Tab(await context.newPage());
    await tab.page.goto(url);
    return tab;
  }

  text() {
    return this.page.evaluate(() => globalThis.document.querySelector('.dshline')?.parentElement.dshline?.text() ?? '');
  }

  until(wanted) {
    const holds = (text) => (typeof wanted === 'function' ? wanted(text) : wanted instanceof RegExp ? wanted.test(text) : text.includes(wanted));
    return eventually(async () => holds(await this.text()), async () => `${wanted}\n${(await this.text()).trimEnd()}\n${this.errors}`);
  }

  press(key) {
    return this.page.keyboard.press(key);
  }

  async type(text) {
    await this.page.keyboard.type(text);
    await this.until(text);
  }

  async submit(line) {
    await this.type(line);
    await this.press('Enter');
  }
}

const lastPrompt = (body) => typedIn(body).at(-1);

export const NUMBERED = Array.from({ length: 60 }, (_, index) => `row ${index + 1} of the list`);

/** A world whose model says the prompt back, unless it is one of these. */
export async function createScriptedWorld(t) {
  const world = await createWorld(t, ({ body, afterTool }) => {
    const prompt = lastPrompt(body);
    if (afterTool) return { text: `Finished ${prompt}: ${body.messages.findLast(({ role }) => role === 'tool').content}` };
    if (prompt.startsWith('wider')) return { tools: [escalated('echo granted-$((6 * 7))')] };
    if (prompt.startsWith('ask')) return { tools: [{ name: 'ask_user_question', args: { questions: [{ id: 'q', question: 'Which fruit?', options: [{ label: 'Quince' }, { label: 'Medlar' }] }] } }] };
    if (prompt === 'delegate') return { tools: [{ name: 'subagent', args: { description: 'Look', prompt: 'as a child', run_in_background: false } }] };
    if (prompt === 'slow') return endless;
    if (prompt === 'count') return { text: NUMBERED.map((row) => `- ${row}\n`).join(''), gapMs: 25 };
    return { text: `You said: ${prompt}` };
  });
  return Object.assign(world, { prompts: () => world.model.requests.filter(({ afterTool }) => !afterTool).map(({ body }) => lastPrompt(body)) });
}

/** Runs the launcher with no terminal, and resolves once it has printed a URL. */
export async function serve(t, world, args, env) {
  const [node, entry] = launcher;
  const child = spawn(node, [entry, ...args], { cwd: world.cwd, env: { ...world.env, ...env }, stdio: ['ignore', 'pipe', 'pipe'] });
  const exited = once(child, 'exit').then(([code]) => code);
  const stop = () => (child.kill(), exited);
  t.after(stop);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const [url] = await eventually(() => /http:\S+(?=\s)/.exec(output), () => output);
  return { url, pid: child.pid, exited, stop, output: () => output };
}

/** Puts a program in place of the desktop's opener. `opened()` resolves with the URL that it was given. */
export function recordOpener(world) {
  const [bin, record] = [join(world.root, 'opener'), join(world.root, 'opened')];
  mkdirSync(bin);
  writeFileSync(join(bin, 'xdg-open'), `#!/bin/sh\nprintf %s "$1" > "${record}"\n`, { mode: 0o755 });
  return { env: { PATH: bin + delimiter + world.env.PATH }, opened: () => eventually(() => existsSync(record) && readFileSync(record, 'utf8')) };
}

/** Forwards a port to `url`'s. `mode` is 'open', 'down', or the direction in which bytes are lost: 'no-up' or 'no-down'. */
export async function forward(t, url) {
  const target = new URL(url);
  const port = Number(target.port);
  const streams = new Set();
  const line = {
    mode: 'open',
    cut(mode) {
      line.mode = mode;
      for (const stream of streams) stream.destroy();
    },
  };
  const server = createServer((near) => {
    if (line.mode === 'down') return void near.destroy();
    const far = connect(port, '127.0.0.1');
    for (const [from, to, lossy] of [[near, far, 'no-up'], [far, near, 'no-down']]) {
      streams.add(from);
      from.on('data', (bytes) => line.mode === lossy || to.write(bytes)).on('error', () => {}).on('close', () => to.destroy());
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => (server.close(), line.cut('down')));
  target.port = server.address().port;
  return Object.assign(line, { url: target.href });
}
