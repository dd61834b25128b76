// dshline in a pty and in Chromium, behind one interface. Linux only: memory and processor time come from /proc.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openBrowser, PATIENCE_MS, serve, Tab } from '../../browser/support.mjs';
import { launcher } from '../../support/world.mjs';

// Enter and Tab are sent as the kitty protocol has them, which is never taken for part of a paste.
const SEQUENCES = {
  Enter: '\x1b[13u', Tab: '\x1b[9u', Backspace: '\x7f', ArrowUp: '\x1b[A', ArrowDown: '\x1b[B', PageDown: '\x1b[6~', Home: '\x1b[H', End: '\x1b[F',
  Escape: '\x1b[27u', 'Shift+Tab': '\x1b[Z', 'Alt+ArrowUp': '\x1b[1;3A', 'Control+g': '\x07', 'Control+o': '\x0f', 'Control+r': '\x12', 'Control+u': '\x15', 'Control+x': '\x18',
};

const statusMiB = (pid, field) => Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;

/**
 * What both views share. Each reports its frames to `show`, and adds `press(key)`, `paste(text)`, `resize(columns, rows)`,
 * `close()` and `ping()`, which resolves once the core's thread has had a free moment.
 */
class View {
  /** The process that runs the core. */
  pid;
  /** The rows in the window. */
  text = '';
  #watchers = new Set();

  show(text, at) {
    this.text = text;
    for (const watch of this.#watchers) watch(at);
  }

  /** Resolves with the time of the frame that made `wanted` hold. */
  until(wanted) {
    const holds = () => (typeof wanted === 'function' ? wanted(this.text) : wanted instanceof RegExp ? wanted.test(this.text) : this.text.includes(wanted));
    if (holds()) return Promise.resolve(performance.now());
    const { promise, resolve, reject } = Promise.withResolvers();
    const timer = setTimeout(() => reject(new Error(`not seen in ${PATIENCE_MS / 1000} s: ${wanted}\n${this.text.trimEnd()}`)), PATIENCE_MS).unref();
    const watch = (at) => holds() && resolve(at);
    this.#watchers.add(watch);
    return promise.finally(() => (clearTimeout(timer), this.#watchers.delete(watch)));
  }

  peakMiB() {
    return statusMiB(this.pid, 'VmHWM');
  }

  /** Of the main thread, which is the one that keys wait for. */
  cpuMs() {
    return Number(readFileSync(`/proc/${this.pid}/schedstat`, 'utf8').split(' ')[0]) / 1e6;
  }
}

async function terminal(_, world, args) {
  const [node, entry] = launcher;
  const term = world.start(args, { command: [node, '--require', join(import.meta.dirname, 'answer-pings.cjs'), entry] });
  let answered;
  const view = Object.assign(new View(), {
    pid: term.child.pid,
    press: (key) => term.type(SEQUENCES[key] ?? key),
    paste: (text) => term.paste(text),
    resize: (columns, rows) => term.resize(columns, rows),
    close: () => term.close(),
    ping: () => new Promise((resolve) => ((answered = resolve), term.child.kill('SIGUSR2'))),
  });
  term.child.onData((data) => {
    const at = performance.now();
    term.screen.write('', () => view.show(term.visible(), at));
    if (data.includes('7777;ping')) answered();
  });
  return view;
}

/**
 * Runs in the page. Its `text()` reads the whole scrollback, which would cost more than what is measured,
 * so xterm.js is caught as it is constructed. A frame counts once it is parsed; the next animation frame draws it.
 */
function watchPage() {
  const watch = (xterm) => {
    globalThis.xterm = xterm;
    xterm.onWriteParsed(() => {
      const [at, buffer] = [Date.now(), xterm.buffer.active];
      const rows = Array.from({ length: xterm.rows }, (_, y) => buffer.getLine(buffer.baseY + y).translateToString(true));
      globalThis.showFrame(rows.join('\n'), at);
    });
  };
  // oxlint-disable-next-line no-extend-native
  Object.defineProperty(Object.prototype, '_addonManager', {
    configurable: true,
    set(value) {
      delete Object.prototype._addonManager;
      this._addonManager = value;
      queueMicrotask(() => watch(this));
    },
  });
}

/** Chromium runs several renderers, and only a trace says which has the page. */
async function rendererOf(page) {
  const chromium = page.context().browser();
  await chromium.startTracing(page, { categories: ['-*', 'disabled-by-default-devtools.timeline'] });
  const { traceEvents } = JSON.parse(await chromium.stopTracing());
  return traceEvents.find(({ name }) => name === 'TracingStartedInBrowser').args.data.frames[0].processId;
}

async function browser(scope, world, args) {
  const server = await serve(scope, world, ['--web', '--no-open', ...args]);
  // Without a graphics card WebGL is emulated, and takes the processor from everything else.
  const context = await openBrowser(scope, { args: ['--disable-3d-apis'] });
  const view = new View();
  await context.exposeFunction('showFrame', (text, at) => view.show(text, performance.now() - (Date.now() - at)));
  await context.addInitScript(watchPage);
  const { page } = await Tab.open(context, server.url);
  await view.until('›');
  return Object.assign(view, {
    pid: await rendererOf(page),
    press: (key) => page.keyboard.press(key),
    paste: (text) => page.evaluate((pasted) => globalThis.xterm.paste(pasted), text),
    resize: (columns, rows) => page.setViewportSize({ width: columns * 9, height: rows * 18 }),
    close: () => context.close().then(server.stop),
    ping: () => page.evaluate('0'),
  });
}

export const views = { terminal, browser };
