// Keeps a hand-written `dshline` section usable where Harness would refuse it whole, and hears what Harness only logs.
import type { Context } from '@deepseek-ai/cordis';
import type { SettingsProvider } from '@deepseek-ai/dsh-settings';
import { words } from '../../launcher/words.ts';

export const SECTION = 'dshline';
const WARNINGS = 2;

/** Harness has no public way to a section that is not a mapping: each of them throws. */
interface Internals {
  document?: Record<string, unknown>;
  /** The file as it was last read. */
  text?: string;
  publish(document: Record<string, unknown>): void;
}

/** Harness's parser takes such a file for one long line. */
export function lineEndFaults(provider: SettingsProvider): string[] {
  return /\r(?!\n)\s*\S/.test((provider as unknown as Internals).text ?? '') ? [words.loneReturns('settings.yaml')] : [];
}

/** Returns a check that throws while saving would overwrite text that could not be read. */
export function guardSection(ctx: Context, provider: SettingsProvider, report: (error: unknown) => void): () => void {
  const internals = provider as unknown as Internals;
  let malformed: object | undefined;

  /** Only Harness's copy in memory changes. A bare `dshline:` is an empty section. */
  function setAside(): void {
    const { [SECTION]: section = {}, ...others } = internals.document ?? {};
    if (section !== null && typeof section === 'object' && !Array.isArray(section)) return;
    internals.publish(others);
    if (section === null) return;
    malformed = others;
    report(words.notSection(SECTION));
  }

  setAside();
  ctx.logger.exporter({
    levels: { default: WARNINGS },
    export({ args: [error] }) {
      if (!(error instanceof Error)) return;
      if (error.message.startsWith(`settings section "${SECTION}"`)) queueMicrotask(setAside);
      if (error.message.startsWith('settings-file: ')) report(error);
    },
  });
  return () => {
    if (malformed && malformed === internals.document) throw new Error(words.notSection(SECTION));
    const [fault] = lineEndFaults(provider);
    if (fault) throw new Error(fault);
  };
}
