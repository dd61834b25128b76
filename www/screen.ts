// An xterm.js terminal that fills an element.
import { FitAddon } from '@xterm/addon-fit';
import { UnicodeGraphemesAddon } from '@xterm/addon-unicode-graphemes';
import { WebLinksAddon } from '@xterm/addon-web-links';
import { WebglAddon } from '@xterm/addon-webgl';
import { Terminal } from '@xterm/xterm';
import xtermStyles from '@xterm/xterm/css/xterm.css';
import type { Size } from '../pkg/protocol.d.ts';
import { adaptKeys } from './keys.ts';
import { type Look, themeOf } from './looks.ts';

const SCROLLBACK_ROWS = 100_000;
const SET_SIZE = 8;
/** A browser does not always count these as a performance caveat. */
const SOFTWARE_RENDERER = /swiftshader|llvmpipe|software|basic render/i;
const STYLES = `${xtermStyles}
.dshline { box-sizing: border-box; width: 100%; height: 100%; overflow: hidden }
.dshline .xterm { padding: 8px 0 8px 12px }
.dshline .xterm .xterm-viewport { background: none }`;

function openLink(_: MouseEvent, url: string): void {
  if (/^https?:\/\//i.test(url)) window.open(url, '_blank', 'noopener,noreferrer');
}

/** OSC 52, which is how `/copy` works. A request to read the clipboard gets no answer. */
function copy(data: string): boolean {
  const base64 = /;([\w+/=]+)$/.exec(data)?.[1];
  if (base64) navigator.clipboard.writeText(new TextDecoder().decode(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)))).catch(console.error);
  return true;
}

/** WebGL without a graphics card is far slower than the DOM. */
function hasGpu(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const renderer = String(gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !SOFTWARE_RENDERER.test(renderer);
}

export class Screen {
  readonly terminal = new Terminal({
    allowProposedApi: true,
    fontFamily: 'ui-monospace, Menlo, "Cascadia Mono", Consolas, "DejaVu Sans Mono", monospace',
    fontSize: 14,
    scrollback: SCROLLBACK_ROWS,
    minimumContrastRatio: 4.5,
    windowOptions: { setWinSizeChars: true },
    linkHandler: { activate: openLink, hover: (_, url) => (this.#box.title = url), leave: () => (this.#box.title = '') },
  });
  /** Told of the size that would fill the element. It has to write the sequence that sets it. */
  refit: ((size: Size) => void) | undefined;
  readonly #box = Object.assign(document.createElement('div'), { className: 'dshline' });
  readonly #fit = new FitAddon();
  readonly #resizes = new ResizeObserver(() => this.#fitBox());

  constructor(element: HTMLElement, look: Look) {
    const { terminal } = this;
    this.#box.append(Object.assign(document.createElement('style'), { textContent: STYLES }));
    element.append(this.#box);
    this.setLook(look);
    for (const addon of [this.#fit, new UnicodeGraphemesAddon(), new WebLinksAddon(openLink)]) terminal.loadAddon(addon);
    adaptKeys(terminal);
    terminal.parser.registerOscHandler(52, copy);
    terminal.parser.registerCsiHandler({ final: 't' }, ([request, rows, columns]) => {
      if (request === SET_SIZE) terminal.resize(Number(columns), Number(rows));
      return request === SET_SIZE;
    });
    terminal.open(this.#box);
    if (hasGpu()) this.#useWebgl();
    this.#fitBox();
    this.#resizes.observe(this.#box);
  }

  setLook(look: Look): void {
    this.terminal.options.theme = themeOf(look);
    this.#box.style.background = this.terminal.options.theme.background ?? '';
  }

  /** Scrollback and screen, with wrapped rows joined. */
  text(): string {
    const buffer = this.terminal.buffer.active;
    const row = (y: number) => {
      const continues = buffer.getLine(y + 1)?.isWrapped;
      return (buffer.getLine(y)?.translateToString(!continues) ?? '') + (continues ? '' : '\n');
    };
    return Array.from({ length: buffer.length }, (_, y) => row(y)).join('');
  }

  dispose(): void {
    this.#resizes.disconnect();
    this.terminal.dispose();
    this.#box.remove();
  }

  /** A hidden element has no size, and rewrapping to that would ruin the rows. */
  #fitBox(): void {
    const size = this.#box.clientWidth > 0 && this.#box.clientHeight > 0 && this.#fit.proposeDimensions();
    if (!size || Number.isNaN(size.cols + size.rows)) return;
    if (this.refit) this.refit({ columns: size.cols, rows: size.rows });
    else this.#fit.fit();
  }

  /** Without the add-on, xterm.js draws with the DOM. */
  #useWebgl(): void {
    try {
      const webgl = new WebglAddon();
      webgl.onContextLoss(() => webgl.dispose());
      this.terminal.loadAddon(webgl);
    } catch {
      // The browser has no context to spare.
    }
  }
}
