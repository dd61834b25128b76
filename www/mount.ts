// Joins a core to a terminal in the page.
import { hearPanics, inert } from '../host/driver/crash.ts';
import { Driver } from '../host/driver/driver.ts';
import type { Connect } from '../host/driver/link.ts';
import { version } from '../host/release.ts';
import init, { Core, restoreSequence } from '../pkg/core.js';
import type { Launch, Setup, Unsent } from '../pkg/protocol.d.ts';
import { takeImages } from './images.ts';
import type { Look } from './looks.ts';
import { Screen } from './screen.ts';
import { words } from './words.ts';

export interface MountOptions extends Partial<Pick<Setup, 'env' | 'unsent' | 'settings'>> {
  /** A `tab` can quit, change its conversation and set the page's title. An `embedded` view, the default, leaves these to the page. */
  view?: 'tab' | 'embedded';
  launch?: Partial<Launch>;
  look?: Look;
  /** Where `core_bg.wasm` is, if not in the package's own layout; or the module, as it is being compiled. */
  wasm?: string | URL | Promise<WebAssembly.Module>;
  /** Stores typed text, to be given back as `unsent`. */
  keep?(unsent: Unsent): void;
}

export interface Mounted {
  focus(): void;
  setLook(look: Look): void;
  /** Scrollback and screen, as a copy would give them. */
  text(): string;
  /** Stops the core and closes its link, and leaves the rows to be read, with `notice` below them. */
  end(notice?: string): void;
  dispose(): void;
}

const LAUNCH: Launch = { cwd: '', open: { type: 'new' }, command: 'dshline', demo: false };
const TERMINAL_VARIABLES = { TERM: 'xterm-256color', COLORTERM: 'truecolor' };

/** Fills `element`, which needs a size. The result is also its `dshline` property, for scripts that drive the page. */
export async function mount(element: HTMLElement, link: Connect, options: MountOptions = {}): Promise<Mounted> {
  const loaded = init({ module_or_path: options.wasm ?? new URL('../pkg/core_bg.wasm', import.meta.url) });
  const screen = new Screen(element, options.look ?? { scheme: 'dark' });
  await loaded.catch((error: unknown) => {
    screen.dispose();
    throw error;
  });
  const { terminal } = screen;
  const core = new Core(Date.now(), {
    launch: { ...LAUNCH, ...options.launch },
    view: options.view ?? 'embedded',
    size: { columns: terminal.cols, rows: terminal.rows },
    version,
    nonce: crypto.getRandomValues(new BigUint64Array(1)).join(),
    env: { LANG: navigator.language, ...options.env, ...TERMINAL_VARIABLES },
    unsent: options.unsent,
    settings: options.settings,
  });

  const running = new AbortController();
  const report = hearPanics(console.error, running.signal);
  const driver = new Driver(core, {
    connect: link,
    calls: {},
    write: (bytes) => terminal.write(bytes),
    whenFree: (then) => terminal.write('', then),
    keep: (unsent) => options.keep?.(unsent),
    exit: () => end(),
    crash: (error) => end(inert(words.crashed(report(error)))),
  });

  function end(notice?: string): void {
    if (running.signal.aborted) return;
    running.abort();
    screen.refit = undefined;
    void driver.stop();
    // Below the live region, wherever in it the caret was.
    if (notice) terminal.write(`${restoreSequence()}\x1b[${terminal.rows}B\r\n${notice.replaceAll('\n', '\r\n')}`);
    terminal.write('\x1b[?25l');
  }

  const encoder = new TextEncoder();
  terminal.onData((data) => driver.keys(encoder.encode(data)));
  screen.refit = (data) => driver.input({ type: 'refit', data });
  if (options.view === 'tab') terminal.onTitleChange((title) => (document.title = title));
  addEventListener('pagehide', () => driver.keepNow(), { signal: running.signal });
  takeImages(element, (image) => driver.input({ type: 'image', data: image }), running.signal);
  driver.start();

  const mounted: Mounted = {
    focus: () => terminal.focus(),
    setLook(look) {
      screen.setLook(look);
      // The terminal's answer tells the core, whose themes depend on the background.
      terminal.write('\x1b]11;?\x07');
    },
    text: () => screen.text(),
    end,
    dispose() {
      end();
      screen.dispose();
    },
  };
  Object.assign(element, { dshline: mounted });
  return mounted;
}
