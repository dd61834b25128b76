// The script of an exported page: joins the core's viewer to a terminal, from what the page itself holds.
import { causeOf } from '../../host/driver/answer.ts';
import { Driver } from '../../host/driver/driver.ts';
import init, { Viewer } from '../../pkg/core.js';
import type { ExportedConversation } from '../../pkg/protocol.d.ts';
import type { Look } from '../looks.ts';
import { Screen } from '../screen.ts';
import { words } from '../words.ts';

const root = document.querySelector('main') ?? document.body;
const dark = matchMedia('(prefers-color-scheme: dark)');
const look = (): Look => ({ scheme: dark.matches ? 'dark' : 'light' });

function unpacked(id: string): Response {
  const binary = atob(document.getElementById(id)?.textContent ?? '');
  const bytes = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')));
}

function fail(error: unknown): void {
  root.textContent = words.notStarted(causeOf(error));
}

async function show(): Promise<void> {
  const loaded = init({ module_or_path: unpacked('core').arrayBuffer() });
  const [conversation]: [ExportedConversation, unknown] = await Promise.all([unpacked('conversation').json(), loaded]);
  document.title = conversation.title ?? document.title;
  const screen = new Screen(root, look());
  const { terminal } = screen;
  // The alternate screen is never rewrapped, and there the wheel sends arrow keys.
  terminal.write('\x1b[?1049h');
  const size = () => ({ columns: terminal.cols, rows: terminal.rows });
  const driver = new Driver(new Viewer(size(), navigator.language, conversation), {
    write: (bytes) => terminal.write(bytes),
    whenFree: (then) => terminal.write('', then),
    crash: fail,
    calls: {},
    connect: () => ({ send() {}, async close() {} }),
    keep() {},
    exit() {},
  });
  const encoder = new TextEncoder();
  terminal.onData((data) => driver.keys(encoder.encode(data)));
  terminal.onResize(() => driver.input({ type: 'resize', data: size() }));
  dark.addEventListener('change', () => screen.setLook(look()));
  driver.start();
  terminal.focus();
  Object.assign(root, { dshline: { text: () => screen.text() } });
}

await show().catch(fail);
