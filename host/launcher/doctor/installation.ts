// What the files say: which Harness would run, in which home, on what profile.
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../paths.ts';
import { type Installation, plan } from '../choice.ts';
import { usualHome } from '../discover.ts';
import { knownGoodVersion } from '../known-good.ts';
import { copyDir, hasProfile, listedBundles, missingFrom, profileDir, stampOf } from '../profile.ts';
import { messageOf } from '../refusal.ts';
import { type Finding, fine, problem } from './finding.ts';
import { words } from './words.ts';

/** A write holds its lock for milliseconds. */
const STALE_LOCK_MS = 10_000;

/** `installation` is there if Harness can be tried. */
export function checkInstallation(): { findings: Finding[]; installation?: Installation } {
  const findings: Finding[] = [];
  try {
    const planned = plan();
    if (planned.type === 'offer') return { findings: [problem('harness', planned.reason, words.runSetup), fine('home', usualHome())] };
    const { installation } = planned;
    findings.push(describeHarness(installation), ...checkHome(installation.home));
    const profile = checkProfile(installation.home);
    return { findings: [...findings, profile], installation: profile.fix ? undefined : installation };
  } catch (error) {
    return { findings: [...findings, problem(findings.length > 0 ? 'profile' : 'harness', messageOf(error), words.mendCause)] };
  }
}

function describeHarness({ harness: { version, path, source } }: Installation): Finding {
  const origin = [words.sources[source], ...(version === knownGoodVersion ? [] : [words.untested(knownGoodVersion)])];
  return fine('harness', `${words.at(version ?? words.unknownVersion, path)}\n${origin.join('; ')}`);
}

function checkHome(home: string): Finding[] {
  const unwritable = [home, profileDir(home), join(home, 'sessions')].filter((path) => existsSync(path) && !isWritable(path));
  const isStale = (path: string) => existsSync(path) && Date.now() - statSync(path).mtimeMs > STALE_LOCK_MS;
  const locks = ['settings.yaml.lock', '.credentials.yaml.lock'].map((name) => join(home, name)).filter(isStale);
  return [
    fine('home', home),
    ...unwritable.map((path) => problem('home', words.notWritable(path), words.makeWritable)),
    ...locks.map((path) => problem('home', words.staleLock(path), words.deleteLock)),
  ];
}

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

function checkProfile(home: string): Finding {
  const folder = profileDir(home);
  if (!hasProfile(home)) return problem('profile', words.noProfile(folder), words.runSetup);
  const layers = listedBundles(home) ?? [];
  if (missingFrom(layers).length > 0) return problem('profile', words.lacksBundles(folder), words.runSetup);
  const isCurrent = stampOf(copyDir(folder)) === stampOf(packageRoot);
  return fine('profile', [words.layers(folder, layers), ...(isCurrent ? [] : [words.staleCopy])].join('\n'));
}
