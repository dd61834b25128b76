// Decides which Harness runs in which home, from what is found and what the user chose before.
import { join } from 'node:path';
import { dataDir } from '../paths.ts';
import { discover, type Harness, lastVersionIn, usualHome } from './discover.ts';
import { readJson, writeJson } from './files.ts';
import { hasKnownGood, knownGoodEntry, knownGoodVersion } from './known-good.ts';
import { hasProfile } from './profile.ts';
import { Refusal } from './refusal.ts';
import { words } from './words.ts';

export interface Installation {
  harness: Harness;
  home: string;
}

export type Choice =
  /** `insteadOf` is the path of the user's Harness that was turned down. */
  | { use: 'known-good'; home: Home; insteadOf?: string }
  | { use: 'untested'; version: string };

export type Home = 'usual' | 'separate';

export type Plan =
  | { type: 'ready'; installation: Installation }
  | { type: 'needs-profile'; installation: Installation }
  | Offer;

/** The known-good Harness is on offer, for `reason`. */
export interface Offer {
  type: 'offer';
  reason: string;
  home: Home;
  instead: Harness | undefined;
}

const FORMAT = 1;
const choicePath = () => join(dataDir(), 'harness.json');

function readChoice(): Choice | undefined {
  const stored = readJson<{ format: number; choice: Choice }>(choicePath());
  if (stored && (stored.format !== FORMAT || !stored.choice?.use)) throw new Refusal(words.badChoice(choicePath()));
  return stored?.choice;
}

export const recordChoice = (choice: Choice): void => writeJson(choicePath(), { format: FORMAT, choice });

export function knownGood(home: Home): Installation {
  return {
    harness: { start: { type: 'script' }, path: knownGoodEntry(dataDir()), version: knownGoodVersion, source: 'known-good' },
    home: home === 'usual' ? usualHome() : join(dataDir(), 'home'),
  };
}

const isUntested = (version: string | undefined): version is string => version !== undefined && version !== knownGoodVersion;

const settled = (installation: Installation): Plan => ({ type: hasProfile(installation.home) ? 'ready' : 'needs-profile', installation });

export function plan(): Plan {
  const found = discover();
  const choice = readChoice();
  const offer = (reason: string, home: Home): Offer => ({ type: 'offer', reason, home, instead: found });
  // An older Harness must never touch a newer one's data.
  const unlessForeign = (otherwise: () => Plan) =>
    isUntested(lastVersionIn(usualHome())) ? offer(words.foreignHome(usualHome()), 'separate') : otherwise();

  // Naming another Harness in the environment is a choice too, and a later one.
  if (choice?.use === 'known-good' && (found?.source !== 'environment' || found.path === choice.insteadOf)) {
    const chosen = () => (hasKnownGood(dataDir()) ? settled(knownGood(choice.home)) : offer(words.knownGoodMissing, choice.home));
    return choice.home === 'usual' ? unlessForeign(chosen) : chosen();
  }
  if (!found) return unlessForeign(() => offer(words.noHarness, 'usual'));
  if (isUntested(found.version) && !(choice?.use === 'untested' && choice.version === found.version)) {
    return offer(words.otherVersion(found.path, found.version, knownGoodVersion), 'separate');
  }
  return settled({ harness: found, home: usualHome() });
}
