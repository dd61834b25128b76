// Runs the user's own shell commands, outside the agent's sandbox, and adds a shared result to the conversation.
import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { boundContextSummary, createUserMessage } from '@deepseek-ai/dsh-llm';
import type { SubprocessHandle } from '@deepseek-ai/dsh-subprocess';
import type { ShellRun } from '../../../pkg/protocol.d.ts';
import { KnownFailure } from '../../driver/answer.ts';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';
import { flush } from '../conversation.ts';
import type { Hub } from '../hub.ts';
import type { View } from '../view.ts';
import { folderOf } from './writing-files.ts';

const KEPT_CHARS = 50_000;
const LIVE_CHARS = 4000;
const LIVE_INTERVAL_MS = 30;
/** From SIGTERM to SIGKILL. It is within the time that Harness gets to end. */
const GRACE_MS = 500;

class Command {
  readonly process: SubprocessHandle;
  readonly #events = new EventEmitter();
  #output = '';
  #total = 0;
  #read = 0;

  constructor(process: SubprocessHandle) {
    this.process = process;
    for (const stream of [process.stdout, process.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => {
        this.#output = (this.#output + text).slice(-KEPT_CHARS);
        this.#total += text.length;
        this.#events.emit('output');
      });
    }
  }

  get kept(): Pick<ShellRun, 'output' | 'truncated'> {
    return { output: this.#output.toWellFormed(), truncated: this.#total > KEPT_CHARS };
  }

  async latest(signal: AbortSignal): Promise<string> {
    if (this.#read > 0) await sleep(LIVE_INTERVAL_MS);
    if (this.#read === this.#total) await once(this.#events, 'output', { signal });
    this.#read = this.#total;
    return this.#output.slice(-LIVE_CHARS).toWellFormed();
  }
}

export function shell(bridge: Bridge): Required<Pick<Capability, 'calls' | 'attach'>> {
  const running = new WeakMap<View, Command>();
  /** Results that wait for the agent's step to end, since a message must not part a tool call from its result. */
  const unshared = new WeakMap<Hub, ShellRun[]>();

  async function share(hub: Hub, moment: Promise<void>): Promise<void> {
    await moment;
    const runs = unshared.get(hub)?.splice(0) ?? [];
    // Not through the inbox, where a result would prolong the turn, or be dropped with it.
    for (const run of runs) hub.agent.session.append('user/message', messageOf(run), { surfaceOp: 'append' });
    if (runs.length > 0) await flush(bridge, hub.agent.session);
  }

  return {
    calls: {
      async 'shell.run'({ id, command, audience }, { hub, view, signal }) {
        const argv = process.platform === 'win32' ? ['powershell', '-Command', command] : [process.env.SHELL || 'sh', '-c', command];
        const stdio = { stdin: 'ignore', stdout: 'pipe', stderr: 'pipe' } as const;
        const started = new Command(bridge.need('subprocess').spawn({ argv, cwd: folderOf(hub), stdio, graceMs: GRACE_MS, signal }));
        running.set(view, started);
        const { exitCode, signal: killer } = await started.process.done;
        // What it left in the background would have no way to be seen or stopped.
        started.process.terminate();
        const run = { id, command, exitCode, signal: killer, ...started.kept };
        if (audience === 'model') {
          unshared.get(hub)?.push(run);
          hub.background(share(hub, hub.agent.whenIdle()));
        }
        return run;
      },
      'shell.read'(_, { view, signal }) {
        const command = running.get(view);
        if (!command) throw new KnownFailure('unavailable', 'shell.run');
        return command.latest(signal);
      },
      'shell.stop': (_, { view }) => running.get(view)?.process.terminate(),
    },

    attach(hub) {
      unshared.set(hub, []);
      hub.own(() => unshared.delete(hub));
      hub.onEvent(({ type }) => {
        if (type === 'step/end' || type === 'turn/end') hub.background(share(hub, Promise.resolve()));
      });
    },
  };
}

function messageOf(run: ShellRun) {
  const ending = run.signal ? `It was ended by ${run.signal}.` : `Its exit code was ${run.exitCode}.`;
  const output = `<output>\n${stripVTControlCharacters(run.output).trimEnd()}\n</output>`;
  const text = `<user_shell_command>\nThe user ran this command in the working folder. ${ending}${run.truncated ? ' Only the end of its output is here.' : ''}\n<command>\n${run.command}\n</command>\n${output}\n</user_shell_command>`;
  // Harness's own UI shows the summary; the log reader draws `shellRun`.
  const source = { kind: 'plugin', plugin: 'dshline', form: 'notice', summary: boundContextSummary(`$ ${run.command}`), shellRun: run } as const;
  return createUserMessage({ content: [{ type: 'text', text }], source });
}
