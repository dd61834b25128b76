// Sets dshline up: by asking on a first run, or without asking for `--setup`.
import { createInterface } from 'node:readline/promises';
import { dataDir } from '../paths.ts';
import { bootFailure } from './boot-check.ts';
import { type Installation, knownGood, type Offer, type Plan, plan, recordChoice } from './choice.ts';
import { type Harness, usualHome } from './discover.ts';
import { installKnownGood } from './install.ts';
import { hasKnownGood, knownGoodFolder, knownGoodVersion } from './known-good.ts';
import { hasProfile, installProfile, profileDir, refreshProfile } from './profile.ts';
import { Refusal } from './refusal.ts';
import { words } from './words.ts';

export async function firstRun(planned: Plan): Promise<Installation> {
  if (planned.type !== 'offer') {
    if (!(await confirm(words.askProfile(profileDir(planned.installation.home)), 'yes'))) throw new Refusal(words.declined);
    await installProfile(planned.installation.home);
    return planned.installation;
  }
  explain(planned);
  const question = words.askInstall(knownGoodVersion, knownGoodFolder(dataDir()), profileDir(knownGood(planned.home).home));
  if (await confirm(question, 'yes')) return accept(planned);
  const { instead: harness } = planned;
  if (!harness?.version || !(await confirm(words.askKeep(harness.version, profileDir(usualHome())), 'no'))) throw new Refusal(words.declined);
  await (hasProfile(usualHome()) ? refreshProfile : installProfile)(usualHome());
  recordChoice({ use: 'untested', version: harness.version });
  return { harness, home: usualHome() };
}

export async function setUp(): Promise<void> {
  const planned = plan();
  if (planned.type === 'offer') return switchTo(planned);
  const { harness, home } = planned.installation;
  await installProfile(home);
  const failure = await bootFailure(planned.installation);
  if (!failure) return announce(planned.installation);
  if (failure.blame !== 'harness' || harness.source === 'known-good') throw new Refusal(failure.text);
  return switchTo({ type: 'offer', reason: words.cannotBoot(harness.path, failure.text), home: 'separate', instead: harness });
}

/** A Harness for a home that is thrown away, so no choice is recorded. */
export async function harnessForDemo(): Promise<Harness> {
  const planned = plan();
  if (!hasKnownGood(dataDir())) {
    if (planned.type !== 'offer') return planned.installation.harness;
    console.error(planned.reason);
    if (!(await confirm(words.askInstallOnly(knownGoodVersion, knownGoodFolder(dataDir())), 'yes'))) throw new Refusal(words.declined);
    await installKnownGood(dataDir());
  }
  return knownGood('separate').harness;
}

async function switchTo(offer: Offer): Promise<void> {
  explain(offer);
  const installation = await accept(offer);
  const failure = await bootFailure(installation);
  if (failure) throw new Refusal(failure.text);
  announce(installation);
}

function explain({ reason, home }: Offer): void {
  console.error(reason);
  if (home === 'separate') console.error(words.separateHome(knownGood(home).home));
}

async function accept({ home, instead }: Offer): Promise<Installation> {
  const installation = knownGood(home);
  await installKnownGood(dataDir());
  await installProfile(installation.home);
  recordChoice({ use: 'known-good', home, insteadOf: instead?.path });
  return installation;
}

function announce({ harness, home }: Installation): void {
  console.log(words.ready(harness.path, profileDir(home)));
}

async function confirm(question: string, usual: 'yes' | 'no'): Promise<boolean> {
  const lines = createInterface({ input: process.stdin, output: process.stdout });
  try {
    for (;;) {
      const answer = (await lines.question(words.yesOrNo(question, usual))).trim().toLowerCase() || usual;
      if ('yes'.startsWith(answer)) return true;
      if ('no'.startsWith(answer)) return false;
    }
  } catch {
    // ctrl-c and ctrl-d end up here.
    console.error();
    throw new Refusal(words.declined);
  } finally {
    lines.close();
  }
}
