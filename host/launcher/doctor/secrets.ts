// Takes secrets out of what Harness said, since an error may quote the file that it could not read.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const SECRET_NAME = /key|token|secret|password|auth|cookie/i;
/** Hiding shorter values would garble ordinary words. */
const SHORTEST_SECRET = 8;

function linesOf(path: string): string[] {
  try {
    return readFileSync(path, 'utf8').split('\n');
  } catch {
    return [];
  }
}

/** The files are read as plain lines, because this matters most when they do not parse. */
export function secretsHider(home: string): (text: string) => string {
  const variables = Object.entries(process.env).filter(([name]) => SECRET_NAME.test(name)).map(([, value = '']) => value);
  const stores = [join(home, '.credentials.yaml'), join(home, '.env'), '.env'].flatMap(linesOf);
  const settings = linesOf(join(home, 'settings.yaml')).filter((line) => SECRET_NAME.test(line));
  const values = [...stores, ...settings].flatMap((line) => line.replace(/^\s*(?:export )?[\w-]+\s*[:=]/, '').split(/[\s"',[\]{}]+/));
  const secrets = [...variables, ...values].filter((value) => value.length >= SHORTEST_SECRET).sort((a, b) => b.length - a.length);
  return (text) => secrets.reduce((rest, secret) => rest.replaceAll(secret, '…'), text.replace(/(:\/\/)[^\s/]*@/g, '$1…@').replace(/(:\/\/[^\s?]*\?)\S+/g, '$1…'));
}
