// The command line, for `dshline` and for `dsh --profile dshline` alike.
import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { InviteTab, Launch } from '../../pkg/protocol.d.ts';
import { version } from '../release.ts';
import { messageOf, Refusal } from './refusal.ts';
import { words } from './words.ts';

/** `text` and `message` are ready to print, less the final newline. */
export type Invocation =
  | { type: 'run'; launch: Launch; front: Front; harnessArgs: string[] }
  | { type: 'web-ui'; harnessArgs: string[] }
  | { type: 'dump'; harnessArgs: string[] }
  | { type: 'help'; text: string }
  | { type: 'version'; text: string }
  | { type: 'setup'; part?: 'web' }
  | { type: 'doctor'; harnessArgs: string[] }
  | { type: 'keys' }
  | { type: 'replay'; file: string }
  | { type: 'error'; message: string };

/** Where the conversation is shown. */
export type Front = { type: 'terminal' | 'plain'; record?: string } | ({ type: 'tab'; port?: number } & Omit<InviteTab, 'launch'>);

export const LAUNCHER = 'dshline';
const MAX_PORT = 65_535;

type Name = keyof typeof words.options;

interface Option {
  short?: string;
  /** `<required>` or `[optional]`. */
  value?: string;
  /** Who acts on it, when the plugin alone cannot. */
  owner?: 'launcher' | 'harness';
}

const OPTIONS: Record<Name, Option> = {
  cwd: { short: 'C', value: '<folder>' },
  continue: { short: 'c' },
  resume: { value: '[id]' },
  demo: { owner: 'launcher' },
  plain: {},
  web: { owner: 'launcher' },
  'web-ui': { owner: 'launcher' },
  port: { value: '<number>', owner: 'launcher' },
  'no-open': { owner: 'launcher' },
  setup: { owner: 'launcher' },
  doctor: { owner: 'launcher' },
  keys: {},
  record: { value: '<file>', owner: 'launcher' },
  replay: { value: '<file>', owner: 'launcher' },
  patch: { value: '<file>', owner: 'harness' },
  'dump-config': { owner: 'harness' },
  'dump-default-config': { owner: 'harness' },
  version: { short: 'V' },
  help: { short: 'h' },
};

/** Each of these decides what the run is, so they exclude one another. */
const MODES: Name[] = ['continue', 'resume', 'demo', 'web-ui', 'setup', 'doctor', 'keys', 'replay', 'dump-config', 'dump-default-config'];

const FRONTS: Name[] = ['plain', 'web'];

interface Given {
  /** The values of each option that was given. */
  options: Map<Name, string[]>;
  message: string;
}

export function parseArguments(argv: string[], command: string): Invocation {
  try {
    return interpret(scan(argv, command), command);
  } catch (error) {
    return { type: 'error', message: words.prefixed(messageOf(error)) };
  }
}

const isOption = (name: string): name is Name => Object.hasOwn(OPTIONS, name);
const isOffered = (option: Option, command: string) => command === LAUNCHER || option.owner === undefined;

function scan(args: string[], command: string): Given {
  const table = Object.entries(OPTIONS).map(([name, { short, value }]) => [
    name,
    { type: value?.startsWith('<') ? 'string' : 'boolean', ...(short && { short }) },
  ]);
  const { tokens } = parseArgs({ args, options: Object.fromEntries(table), strict: false, tokens: true });
  const options = new Map<Name, string[]>();
  const message: string[] = [];
  let wantsValue: string[] | undefined;
  for (const token of tokens) {
    if (token.kind === 'positional') (wantsValue ?? message).push(token.value);
    wantsValue = undefined;
    if (token.kind !== 'option') continue;
    const { name, rawName, value } = token;
    if (!isOption(name)) throw new Refusal(name === 'profile' ? words.fixedProfile : words.unknownOption(rawName, command));
    const option = OPTIONS[name];
    if (!isOffered(option, command)) throw new Refusal(words.launcherOnly(rawName));
    if (option.value === undefined && value !== undefined) throw new Refusal(words.takesNoValue(rawName));
    if (option.value?.startsWith('<') && !value) throw new Refusal(words.needsValue(rawName, option.value));
    const values = options.get(name) ?? [];
    options.set(name, values);
    if (value !== undefined) values.push(value);
    else if (option.value) wantsValue = values;
  }
  return { options, message: message.join(' ') };
}

function interpret({ options, message }: Given, command: string): Invocation {
  if (options.has('help')) return { type: 'help', text: help(command) };
  if (options.has('version')) return { type: 'version', text: version };
  const [mode, rival] = MODES.filter((name) => options.has(name));
  if (rival) throw new Refusal(words.conflict(`--${mode}`, `--${rival}`));
  const harnessArgs = (options.get('patch') ?? []).flatMap((file) => ['--patch', patchFile(file)]);
  const front = frontOf(options);
  if (mode === 'setup' || mode === 'doctor' || mode === 'keys' || mode === 'replay' || mode === 'web-ui' || mode === 'dump-config' || mode === 'dump-default-config') {
    const shown = [...FRONTS, 'record' as const].find((name) => options.has(name));
    if (shown) throw new Refusal(words.conflict(`--${mode}`, `--${shown}`));
    if (mode === 'setup' && message === 'web') return { type: mode, part: message };
    if (message) throw new Refusal(words.conflict(`--${mode}`, words.aMessage));
    if (mode === 'replay') return { type: mode, file: options.get(mode)?.at(-1) ?? '' };
    if (mode === 'web-ui') return { type: mode, harnessArgs: [...harnessArgs, ...webUiArgs(options)] };
    if (mode === 'doctor') return { type: mode, harnessArgs };
    return mode === 'setup' || mode === 'keys' ? { type: mode } : { type: 'dump', harnessArgs: [...harnessArgs, `--${mode}`] };
  }
  if (mode === 'demo' && options.has('cwd')) throw new Refusal(words.conflict('--demo', '--cwd'));
  const open = opening(options);
  const cwd = workFolder(open.type === 'resume' ? undefined : options.get('cwd')?.at(-1));
  return { type: 'run', launch: { cwd, open, ...(message.trim() && { message }), command, demo: mode === 'demo' }, front, harnessArgs };
}

function frontOf(options: Given['options']): Front {
  const stray = (['port', 'no-open'] as const).find((name) => options.has(name));
  if (stray && !options.has('web') && !options.has('web-ui')) throw new Refusal(words.needsWeb(`--${stray}`));
  if (FRONTS.every((name) => options.has(name))) throw new Refusal(words.conflict('--plain', '--web'));
  const record = options.get('record')?.at(-1);
  if (record && options.has('web')) throw new Refusal(words.conflict('--record', '--web'));
  if (record) return { type: options.has('plain') ? 'plain' : 'terminal', record: resolve(record) };
  if (options.has('plain')) return { type: 'plain' };
  const port = options.get('port')?.at(-1);
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= MAX_PORT)) throw new Refusal(words.badPort(port, MAX_PORT));
  return options.has('web') ? { type: 'tab', port: Number(port ?? 0), browser: options.has('no-open') ? 'byHand' : 'automatic' } : { type: 'terminal' };
}

function webUiArgs(options: Given['options']): string[] {
  if (options.has('cwd')) throw new Refusal(words.conflict('--web-ui', '--cwd'));
  return [...(options.get('port') ?? []).flatMap((port) => ['--port', port]), ...(options.has('no-open') ? ['--no-open'] : [])];
}

function opening(options: Given['options']): Launch['open'] {
  if (options.has('continue')) return { type: 'continue' };
  if (!options.has('resume')) return { type: 'new' };
  const id = options.get('resume')?.at(-1);
  if (!id) return { type: 'browse' };
  return id === 'fresh' ? { type: 'new' } : { type: 'resume', data: id };
}

function workFolder(given = '.'): string {
  if (!existsSync(given)) throw new Refusal(words.noSuchFolder(given));
  if (!statSync(given).isDirectory()) throw new Refusal(words.notAFolder(given));
  try {
    return resolve(process.cwd(), given);
  } catch {
    throw new Refusal(words.folderGone);
  }
}

function patchFile(given: string): string {
  if (!existsSync(given)) throw new Refusal(words.noSuchPatch(given));
  return resolve(given);
}

function help(command: string): string {
  const rows = Object.keys(OPTIONS)
    .filter(isOption)
    .filter((name) => isOffered(OPTIONS[name], command))
    .map((name) => {
      const { short, value = '' } = OPTIONS[name];
      return `  ${`${short ? `-${short},` : '   '} --${name} ${value}`.padEnd(27)}${words.options[name]}`;
    });
  return words.usage(command, rows.join('\n'));
}
