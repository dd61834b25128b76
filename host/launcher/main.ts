// Acts on the command line. An ordinary start is the path to keep short: the rest loads when it is needed.
import { runKeyProbe, runReplay, runTerminal } from '../tty/index.ts';
import type { Launch } from '../../pkg/protocol.d.ts';
import { withBookmark } from '../bookmark/link.ts';
import { type Front, type Invocation, LAUNCHER, parseArguments } from './args.ts';
import { connectTo, runInForeground, type StartHarness } from './child.ts';
import { type Installation, plan } from './choice.ts';
import { refreshProfile } from './profile.ts';
import { Refusal } from './refusal.ts';
import { words } from './words.ts';

const USAGE_ERROR = 2;

/** Resolves with the exit code. */
export async function main(argv: string[]): Promise<number> {
  try {
    return await perform(parseArguments(argv, LAUNCHER));
  } catch (error) {
    // A system error names its own cause and path; anything else is a bug, and keeps its stack.
    if (!(error instanceof Refusal || (error instanceof Error && 'syscall' in error))) throw error;
    return fail(words.prefixed(error.message));
  }
}

async function perform(invocation: Invocation): Promise<number> {
  switch (invocation.type) {
    case 'error':
      return fail(invocation.message, USAGE_ERROR);
    case 'help':
    case 'version':
      console.log(invocation.text);
      return 0;
    case 'setup':
      await (await import('./setup.ts')).setUp();
      if (invocation.part === 'web') await (await import('./web-ui.ts')).setUpWebUi((await prepare()).home);
      return 0;
    case 'web-ui':
      return (await import('./web-ui.ts')).runWebUi(await prepare(), invocation.harnessArgs);
    case 'doctor':
      return (await import('./doctor/index.ts')).runDoctor(invocation.harnessArgs);
    case 'dump':
      return runInForeground(await prepare(), invocation.harnessArgs);
    case 'keys':
      return hasTerminal() ? runKeyProbe() : fail(words.noTerminal);
    case 'replay':
      return hasTerminal() ? runReplay(invocation.file) : fail(words.noTerminal);
    case 'run': {
      const { launch, front, harnessArgs } = invocation;
      if (front.type === 'terminal' && !hasTerminal()) return fail(words.noTerminal);
      if (launch.demo) return (await import('./demo/index.ts')).runDemo(harnessArgs, (cwd, connect) => show(front, { ...launch, cwd }, connect));
      const installation = await prepare();
      return show(front, launch, connectTo(installation, harnessArgs), installation.home);
    }
  }
}

/** `home` is Harness's, if it may have bookmarks. */
async function show(front: Front, launch: Launch, start: StartHarness, home?: string): Promise<number> {
  if (front.type === 'tab') return (await import('./tab.ts')).serveTabs({ launch, port: front.port, browser: front.browser }, start);
  const connect = home && front.type === 'terminal' ? withBookmark(start, home) : start;
  return runTerminal({ launch, connect, mode: front.type, record: front.record });
}

const hasTerminal = () => process.stdin.isTTY && process.stdout.isTTY;

function fail(message: string, code = 1): number {
  console.error(message);
  return code;
}

async function prepare(): Promise<Installation> {
  const planned = plan();
  if (planned.type !== 'ready') {
    if (!hasTerminal()) throw new Refusal(words.notSetUp);
    return (await import('./setup.ts')).firstRun(planned);
  }
  await refreshProfile(planned.installation.home);
  return planned.installation;
}
