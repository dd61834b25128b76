// Lends the terminal to the user's own editor.
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { EditOutside, OutsideEdit } from '../../pkg/protocol.d.ts';

let editing = false;

/** Meanwhile the terminal's ctrl-c and ctrl-\ are meant for the editor, though they signal this process too. */
export const isForEditor = (signal: string): boolean => editing && (signal === 'SIGINT' || signal === 'SIGQUIT');

export async function editOutside({ text }: EditOutside): Promise<OutsideEdit> {
  const editor = process.env.VISUAL?.trim() || process.env.EDITOR?.trim();
  if (!editor) return { type: 'noEditor' };
  process.stdin.setRawMode(false).pause();
  editing = true;
  try {
    return await edit(editor, text);
  } finally {
    editing = false;
    process.stdin.setRawMode(true).resume();
  }
}

async function edit(editor: string, text: string): Promise<OutsideEdit> {
  // Loaded here, since every start would wait for them.
  const { spawn } = process.getBuiltinModule('node:child_process');
  const { mkdtemp, readFile, rm, writeFile } = process.getBuiltinModule('node:fs/promises');
  const folder = await mkdtemp(join(tmpdir(), 'dshline-'));
  try {
    const file = join(folder, 'message.md');
    await writeFile(file, text, { mode: 0o600 });
    // As for git, the variable holds a shell command, which may have arguments.
    const child = spawn('sh', ['-c', `${editor} "$@"`, 'sh', file], { stdio: 'inherit' });
    const [code, signal] = (await once(child, 'exit')) as [number | null, string | null];
    return code === 0 ? { type: 'saved', data: await readFile(file, 'utf8') } : { type: 'failed', data: { editor, status: String(code ?? signal) } };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
