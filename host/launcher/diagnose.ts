// Turns what Harness printed before it died into a cause that a person can act on.
import { words } from './words.ts';

export interface Failure {
  /** `harness`: this install cannot boot. `race`: starting again will do. `other`: another Harness would fare no better. */
  blame: 'harness' | 'race' | 'other';
  text: string;
}

interface Exit {
  output: string;
  code: number | null;
  signal: string | null;
  /** Since the bridge began to listen; negative if it never did. */
  upForMs: number;
}

/** Harness sets up its file watchers after the plugins, and a mismatched install fails only there. */
export const BOOT_AFTERMATH_MS = 1500;
const SHOWN_LINES = 6;
const SHOWN_CHARACTERS = 600;

/** Causes in the user's own files or machine, and how to say each. */
const OWN_CAUSES: [RegExp, (...parts: string[]) => string][] = [
  [/invalid document at (.+?): ([A-Z_]+) at line (\d+), column (\d+)/, (file, code, line, column) => words.brokenFile(file, line, column, words.yamlFault(code))],
  [/failed to parse \w+ (.+?): YAMLException: (.+) \((\d+):(\d+)\)/, (file, cause, line, column) => words.brokenFile(file, line, column, cause)],
  [/settings-file: (.+) must be a map of namespace sections/, words.notSettings],
  [/^\w+ (.+) must be a top-level YAML array/, words.notPatches],
  [/Cannot find package '(?!@deepseek-ai\/)(.+?)' imported from (.+)/, words.missingPlugin],
  [/(?:ENOSPC|EDQUOT): .+/, words.diskFull],
  // Node's recursive mkdir reports a read-only disk as a missing folder.
  [/EROFS: .+|(?<=ENOENT: no such file or directory, )mkdir .+/, words.readOnly],
  [/(?:EACCES|EPERM|ENOTDIR|EISDIR): .+|cannot resolve profile bundle .+|credentials-local: .+/, (whole) => whole],
];

export function diagnose({ output, code, signal, upForMs }: Exit): Failure {
  const headline = words.exited(code, signal);
  if (signal) return { blame: 'other', text: headline };
  const cause = thrownIn(output) ?? lastLines(output);
  const text = cause ? `${headline}: ${cause.slice(0, SHOWN_CHARACTERS)}` : headline;
  // Each boot rewrites the profile's root file in place, so another boot can find it empty.
  if (output.includes('config file must be a top-level array')) return { blame: 'race', text };
  for (const [pattern, say] of OWN_CAUSES) {
    const match = pattern.exec(cause);
    if (match) return { blame: 'other', text: say(...match.slice(match.length > 1 ? 1 : 0)) };
  }
  return { blame: code !== 0 && upForMs < BOOT_AFTERMATH_MS ? 'harness' : 'other', text };
}

/** The message of the last error printed, less the layers that the loader wraps it in. */
function thrownIn(output: string): string | undefined {
  const message = [...output.matchAll(/^(?:dsh: fatal[^:\n]*: )?\w*Error(?: \[\w+\])?: (.+)/gm)].at(-1)?.[1];
  return message?.replace(/^(?:dsh: |plugin tree failed to load: |failed to \w+ loader entry \S+ \(\S+\): )+/, '');
}

function lastLines(output: string): string {
  const said = output.split(/\r?\n/).filter((line) => line.trim() && !/^\s+at /.test(line));
  return said.slice(-SHOWN_LINES).join('\n');
}
