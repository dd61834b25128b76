// `dsh --profile dshline`, run directly: the terminal's view lives in Harness's own process.
import type { Connect } from '../driver/link.ts';
import { parseArguments } from '../launcher/args.ts';
import { words } from '../launcher/words.ts';
import { runKeyProbe, runTerminal } from '../tty/index.ts';
import type { Bridge } from './bridge.ts';

const COMMAND = 'dsh --profile dshline';
const USAGE_ERROR = 2;

export function serveOwnTerminal(bridge: Bridge): void {
  const finished = run(bridge);
  // Harness answers SIGTERM by disposing of its plugins, and this keeps it from leaving before the terminal is restored.
  bridge.ctx.effect(() => () => finished.then(() => {}));
  void finished.then((code) => bridge.exit(code));
}

async function run(bridge: Bridge): Promise<number> {
  const invocation = parseArguments([...(bridge.ctx.get('cmdlineArgs')?.get() ?? [])], COMMAND);
  if ('text' in invocation) {
    console.log(invocation.text);
    return 0;
  }
  if (invocation.type === 'error') {
    console.error(invocation.message);
    return USAGE_ERROR;
  }
  const mode = invocation.type === 'run' && invocation.front.type === 'plain' ? 'plain' : 'terminal';
  if (mode === 'terminal' && !(process.stdin.isTTY && process.stdout.isTTY)) {
    console.error(words.noTerminal);
    return 1;
  }
  const connect: Connect = (listener) => {
    const view = bridge.addView((messages) => listener.receive(messages));
    return { send: (message) => view.receive(message), close: () => view.close() };
  };
  return invocation.type === 'run' ? runTerminal({ launch: invocation.launch, connect, mode }) : runKeyProbe();
}
