// `dshline --doctor`: what a bug report needs, and the fix for each problem. It changes nothing.
import { arch, homedir, platform, release } from 'node:os';
import { sep } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { packageRoot } from '../../paths.ts';
import { version } from '../../release.ts';
import { type Finding, fine } from './finding.ts';
import { checkInstallation } from './installation.ts';
import { checkTerminal } from './terminal.ts';
import { tryHarness } from './trial.ts';
import { topics, words } from './words.ts';

const TOPIC_COLUMNS = 12;

/** Resolves with the exit code: 1 if anything needs fixing. */
export async function runDoctor(harnessArgs: string[]): Promise<number> {
  let problems = 0;
  const report = (findings: Finding[]) => {
    for (const finding of findings) console.log(written(finding));
    problems += findings.filter(({ fix }) => fix).length;
  };
  report([fine('dshline', words.at(version, packageRoot)), fine('node', `${process.versions.node}, ${platform()} ${release()} ${arch()}`)]);
  report(await checkTerminal());
  const { findings, installation } = checkInstallation();
  report(findings);
  report(await tryHarness(installation, harnessArgs));
  console.log(`\n${words.verdict(problems)}`);
  return problems > 0 ? 1 : 0;
}

function written({ topic, text, fix }: Finding): string {
  const lines = stripVTControlCharacters(fix ? `${text}\n${words.fix(fix)}` : text).replace(/[^\P{Cc}\n]/gu, ' ');
  const body = lines.replaceAll(homedir() + sep, `~${sep}`).replaceAll('\n', `\n  ${' '.repeat(TOPIC_COLUMNS)}`);
  return `${fix ? '✗' : ' '} ${topics[topic].padEnd(TOPIC_COLUMNS)}${body}`;
}
