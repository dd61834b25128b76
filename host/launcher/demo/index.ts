// `--demo`: the real Harness and its tools in a scratch home, led by a scripted model.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { connectTo, type StartHarness } from '../child.ts';
import { installProfile } from '../profile.ts';
import { harnessForDemo } from '../setup.ts';
import { serveModel } from './model.ts';
import { writeProject } from './project.ts';
import { tour } from './tour.ts';

export async function runDemo(harnessArgs: string[], show: (cwd: string, connect: StartHarness) => Promise<number>): Promise<number> {
  const harness = await harnessForDemo();
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'dshline-demo-')));
  process.once('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
  const [cwd, home] = [join(scratch, 'shop'), join(scratch, '.dsh')];
  writeProject(cwd);
  await installProfile(home);
  const model = await serveModel((messages) => tour(messages, cwd));

  // Nothing of the user's is read or written from here on: no .env, key, setting, skill or draft.
  process.chdir(cwd);
  delete process.env.DSH_PERMISSION_MODE;
  Object.assign(process.env, {
    HOME: scratch,
    TMPDIR: mkdtempSync(join(scratch, 'tmp-')),
    DSHLINE_HOME: join(scratch, '.dshline'),
    PATH: dirname(process.execPath) + delimiter + process.env.PATH,
    DSH_TELEMETRY_DISABLED: '1',
    DEEPSEEK_API_KEY: 'scripted',
    DEEPSEEK_BASE_URL: model.url,
    DEEPSEEK_SEARCH_BASE_URL: model.url,
  });
  try {
    return await show(cwd, connectTo({ harness, home }, harnessArgs));
  } finally {
    model.close();
  }
}
