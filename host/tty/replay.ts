// Reads the file behind `--replay`. The core checks all of it before the terminal is touched.
import { readFileSync, statSync } from 'node:fs';
import { Player } from '../../pkg/core.js';
import { messageOf, Refusal } from '../launcher/refusal.ts';
import { words } from '../launcher/words.ts';
import { version } from '../release.ts';
import { terminalSize } from './raw-terminal.ts';

const MAX_MIB = 256;

export function openReplay(path: string): Player {
  try {
    const file = statSync(path);
    if (!file.isFile() || file.size > MAX_MIB * 2 ** 20) throw new Error(words.notARecording(MAX_MIB));
    return new Player(Date.now(), readFileSync(path), terminalSize(), version);
  } catch (error) {
    throw new Refusal(words.cannotReplay(path, messageOf(error)));
  }
}
