// Starts Harness and opens a conversation, in a scratch home that mirrors the real one: any start writes to its home.
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Failure, FromBridge, ModelChoice, ProfileHealth } from '../../../pkg/protocol.d.ts';
import { HarnessProcess } from '../child.ts';
import type { Installation } from '../choice.ts';
import { BOOT_AFTERMATH_MS } from '../diagnose.ts';
import { PROFILE, profileDir, refreshProfile } from '../profile.ts';
import { type Finding, fine, problem } from './finding.ts';
import { secretsHider } from './secrets.ts';
import { words } from './words.ts';

const PATIENCE_MS = 60_000;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/** What Harness reads from its home at start. It writes none of them then. */
const LINKED = ['settings.yaml', '.credentials.yaml', '.env', 'cordis.patch.yml', '.agent-presets'];
const [OPEN, CHECK] = [1, 2];

interface Trial {
  model?: ModelChoice;
  health?: ProfileHealth;
  complaints: Failure[];
  fault?: { text: string; fix: string };
}

export async function tryHarness(installation: Installation | undefined, harnessArgs: string[]): Promise<Finding[]> {
  if (!installation) return [fine('start', words.notTried), keyWithoutHarness()];
  const { harness, home } = installation;
  const scratch = mkdtempSync(join(tmpdir(), 'dshline-doctor-'));
  const mirror = join(scratch, 'home');
  const settings = join(home, 'settings.yaml');
  try {
    await mirrorHome(home, mirror);
    // The child inherits these, and so keeps its caches, locks and temporary files here too.
    Object.assign(process.env, { DSHLINE_HOME: join(scratch, 'own'), TMPDIR: scratch });
    const trial = await converse({ harness, home: mirror }, harnessArgs, settings);
    const hide = secretsHider(home);
    return findingsOf(trial, (text) => hide(text.replaceAll(mirror, home)), settings);
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}

async function mirrorHome(home: string, mirror: string): Promise<void> {
  const link = (from: string, to: string, names: string[]) => {
    mkdirSync(to, { recursive: true });
    for (const name of names) if (existsSync(join(from, name))) symlinkSync(join(from, name), join(to, name));
  };
  const linkAllBut = (folder: string, own: string[]) => {
    const from = join(profileDir(home), folder);
    link(from, join(profileDir(mirror), folder), existsSync(from) ? readdirSync(from).filter((name) => !own.includes(name)) : []);
  };
  link(home, mirror, LINKED);
  linkAllBut('.', ['cordis.yml', 'package.json', 'node_modules']);
  linkAllBut('node_modules', [PROFILE]);
  copyFileSync(join(profileDir(home), 'package.json'), join(profileDir(mirror), 'package.json'));
  await refreshProfile(mirror);
}

async function converse(installation: Installation, harnessArgs: string[], settings: string): Promise<Trial> {
  const trial: Trial = { complaints: [] };
  const { promise, resolve } = Promise.withResolvers<Trial['fault']>();
  let timer = setTimeout(resolve, PATIENCE_MS, { text: words.timedOut, fix: words.runSetup });
  const interrupt = () => resolve({ text: words.interrupted, fix: words.runAgain });

  const hear = (message: FromBridge) => {
    if (message.type === 'fact' && message.data.name === 'model') trial.model = message.data.value as ModelChoice;
    if (message.type === 'problem') trial.complaints.push(message.data);
    if (message.type === 'failure') resolve({ text: words.cannotOpen(message.data.failure.detail), fix: words.mendSettings(settings) });
    if (message.type !== 'reply') return;
    if (message.data.id === OPEN) return harness.send({ type: 'call', id: CHECK, method: 'profiles.check', params: null });
    trial.health = message.data.value as ProfileHealth;
    clearTimeout(timer);
    timer = setTimeout(resolve, BOOT_AFTERMATH_MS, undefined);
  };
  const harness = new HarnessProcess(installation, harnessArgs, {
    receive: (messages) => messages.forEach(hear),
    failed: ({ blame, text }) => resolve({ text, fix: blame === 'harness' ? words.runSetup : words.mendCause }),
  });
  harness.send({ type: 'call', id: OPEN, method: 'session.open', params: { target: { type: 'new' }, cwd: installation.home } });

  for (const signal of SIGNALS) process.on(signal, interrupt);
  trial.fault = await promise;
  clearTimeout(timer);
  await harness.close();
  for (const signal of SIGNALS) process.off(signal, interrupt);
  return trial;
}

/** `quote` makes Harness's own words fit to print. */
function findingsOf({ model, health, complaints, fault }: Trial, quote: (text: string) => string, settings: string): Finding[] {
  const findings = [
    fault ? problem('start', quote(fault.text), fault.fix) : fine('start', words.started(health?.preset)),
    ...complaints.map(({ kind, detail }) => problem('start', quote(detail), kind === 'badSettings' ? words.mendSettings(settings) : words.mendCause)),
  ];
  if (model) findings.push(fine('model', `${model.provider}/${model.model}`));
  if (!health) return [...findings, keyWithoutHarness()];
  const { key, sandbox } = health;
  if (!key) findings.push(fine('key', words.keyNotNeeded));
  else if (typeof key.source === 'string') findings.push(fine('key', words.keySet(key.reference, key.source)));
  else findings.push(problem('key', words.keyMissing(key.reference), words.setKey(key.reference)));
  return [...findings, sandbox ? fine('sandbox', words.sandbox(sandbox.runner, sandbox.enforcement)) : problem('sandbox', words.noSandbox, words.getSandbox)];
}

const keyWithoutHarness = (): Finding => fine('key', process.env.DEEPSEEK_API_KEY ? words.keySet('DEEPSEEK_API_KEY', 'env') : words.keyUnknown);
