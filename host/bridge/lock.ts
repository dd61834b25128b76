// One writer for each conversation: Harness lets a second process open it, and the log is then corrupt.
// SQLite's file lock is used because it dies with its holder, on every platform.
import { createHash } from 'node:crypto';
import { mkdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { dshHomePath } from '@deepseek-ai/dsh-home-paths';
import { KnownFailure } from '../driver/answer.ts';

const SQLITE_BUSY = 5;

/** Returns the way to unlock. */
export function lockSession(id: string): () => void {
  const folder = dshHomePath('dshline', 'locks');
  mkdirSync(folder, { recursive: true });
  // The id may come from the command line, so it is never part of a path.
  const path = join(folder, createHash('sha256').update(id).digest('hex'));
  const database = new DatabaseSync(path);
  const inode = () => statSync(path, { throwIfNoEntry: false })?.ino;
  const opened = inode();
  try {
    database.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    database.close();
    throw error instanceof Error && 'errcode' in error && error.errcode === SQLITE_BUSY ? new KnownFailure('sessionLocked', id) : error;
  }
  // The last holder removed the file just now, so this lock would exclude nobody.
  if (opened === undefined || inode() !== opened) {
    database.close();
    return lockSession(id);
  }
  return () => {
    // Windows does not remove an open file.
    if (process.platform !== 'win32') rmSync(path, { force: true });
    database.close();
  };
}
