// Keeps digests on disk, so that a log is parsed once for each change to it.
// A file is named after the revision that it describes, so it is never stale and two processes can only write the
// same thing. One that is missing, half-written or cannot be written only means that the log is read again.
import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { dshHomePath } from '@deepseek-ai/dsh-home-paths';
import type { SessionLog } from '../../../pkg/protocol.d.ts';
import type { Digest } from './sessions-digest.ts';

/** Goes up whenever a digest's shape or meaning changes. */
const FORMAT = 1;
const PARTS = ['outline', 'sayings'] as const;

const folder = () => dshHomePath('dshline', 'index');
const stem = ({ id, revision }: SessionLog) => `v${FORMAT}-${createHash('sha256').update(`${id}\n${revision}`).digest('hex')}`;
const path = (log: SessionLog, part: keyof Digest) => join(folder(), `${stem(log)}.${part}.json`);

export async function recall<Part extends keyof Digest>(log: SessionLog, part: Part): Promise<Digest[Part] | undefined> {
  return readFile(path(log, part), 'utf8').then((json) => JSON.parse(json) as Digest[Part]).catch(() => undefined);
}

export async function keep(log: SessionLog, digest: Digest): Promise<void> {
  await mkdir(folder(), { recursive: true, mode: 0o700 })
    .then(() => Promise.all(PARTS.map((part) => writeFile(path(log, part), JSON.stringify(digest[part]), { mode: 0o600 }))))
    .catch(() => {});
}

/** The text of a deleted conversation must not outlive it here. Never rejects. */
export async function keepOnly(logs: SessionLog[]): Promise<void> {
  const wanted = new Set(logs.map(stem));
  for (const name of await readdir(folder()).catch(() => [])) {
    if (!wanted.has(name.replace(/\..*/, ''))) await rm(join(folder(), name), { force: true }).catch(() => {});
  }
}
