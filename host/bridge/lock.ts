// One writer for each conversation: Harness lets a second process open it, and the log is then corrupt.
// SQLite's file lock is used because it dies with its holder, on every platform.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { dshHomePath } from '@deepseek-ai/dsh-home-paths';
import { KnownFailure } from '../driver/answer.ts';

const SQLITE_BUSY = 5;
const HOLD = 'PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE';
/** Far longer than anyone looks at a sign. */
const SIGN_PATIENCE_MS = 200;

/** The id may come from the command line, so it is never part of a path. */
const lockPath = (id: string) => dshHomePath('dshline', 'locks', createHash('sha256').update(id).digest('hex'));
/** Looking at a lock takes it for a moment, so the holder also locks this second file for others to look at. */
const signPath = (id: string) => `${lockPath(id)}.held`;
const isBusy = (error: unknown) => error instanceof Error && 'errcode' in error && error.errcode === SQLITE_BUSY;

/** The locks that this process holds, and how many reasons it has for each. */
const held = new Map<string, { users: number; release(): void }>();
const open = new Set<string>();

/** For the one writer. Returns the way to unlock. */
export function lockSession(id: string): () => void {
  if (open.has(id)) throw new KnownFailure('sessionLocked', id);
  const release = reserveSession(id);
  open.add(id);
  return () => {
    open.delete(id);
    release();
  };
}

/** Keeps other processes out, while this one may still open it. Returns the way to let go. */
export function reserveSession(id: string): () => void {
  const lock = held.get(id) ?? { users: 0, release: lockFile(id) };
  held.set(id, lock);
  lock.users += 1;
  return () => {
    lock.users -= 1;
    if (lock.users > 0) return;
    held.delete(id);
    lock.release();
  };
}

function lockFile(id: string): () => void {
  const path = lockPath(id);
  mkdirSync(dirname(path), { recursive: true });
  const database = new DatabaseSync(path);
  const inode = () => statSync(path, { throwIfNoEntry: false })?.ino;
  const opened = inode();
  try {
    database.exec(HOLD);
  } catch (error) {
    database.close();
    throw isBusy(error) ? new KnownFailure('sessionLocked', id) : error;
  }
  // The last holder removed the file just now, so this lock would exclude nobody.
  if (opened === undefined || inode() !== opened) {
    database.close();
    return lockFile(id);
  }
  const sign = holdSign(id);
  return () => {
    try {
      for (const file of [signPath(id), path]) rmSync(file, { force: true });
    } catch {
      // Windows does not remove an open file, nor a read-only disk any. Once closed, it locks nothing.
    }
    sign?.close();
    database.close();
  };
}

function holdSign(id: string): DatabaseSync | undefined {
  let sign: DatabaseSync | undefined;
  try {
    sign = new DatabaseSync(signPath(id));
    sign.exec(`PRAGMA busy_timeout = ${SIGN_PATIENCE_MS}; ${HOLD}`);
  } catch {
    // The conversation goes unmarked, and is locked all the same.
  }
  return sign;
}

/** Whether any process, this one included, has the conversation open. Asking never gets in the way of locking it. */
export function isLocked(id: string): boolean {
  const path = signPath(id);
  if (!existsSync(path)) return false;
  let sign: DatabaseSync | undefined;
  try {
    sign = new DatabaseSync(path, { readOnly: true });
    sign.exec('PRAGMA schema_version');
    return false;
  } catch (error) {
    return isBusy(error);
  } finally {
    sign?.close();
  }
}
