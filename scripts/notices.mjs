// The licences of everything that is compiled or bundled into the package.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { run, Stop } from './shell.mjs';
import { WASM } from './tools.mjs';

const INTRODUCTION = `# Third-party notices

dshline's package contains the components below, unmodified. Each link leads to the source of that version.
The WebAssembly module also contains parts of [Rust's standard library](https://github.com/rust-lang/rust) (MIT OR Apache-2.0).
pnpm is included whole in \`node_modules/pnpm\`, with its licence. The DeepSeek Harness is installed separately, with its own.`;

const cargo = (...args) => run('cargo', args, { stdio: ['ignore', 'pipe', 2], maxBuffer: Infinity });

function crates() {
  const tree = cargo('tree', '-q', '-p', 'dshline-core', '--target', WASM, '--edges', 'normal,no-proc-macro', '--prefix', 'none');
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  return JSON.parse(cargo('metadata', '-q', '--format-version', '1', '--filter-platform', WASM)).packages
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map(({ name, version, license, manifest_path }) => ({ name, version, license, folder: dirname(manifest_path), url: `https://docs.rs/crate/${name}/${version}/source/` }));
}

function packages(bundledFiles) {
  const folders = new Set(bundledFiles.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
  return [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    return { name, version, license, folder, url: `https://www.npmjs.com/package/${name}/v/${version}` };
  });
}

function licenceTexts({ name, folder }) {
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile() && /^(licen[cs]e|copying|copyright|notice)/i.test(entry.name));
  if (files.length === 0) throw new Stop(`${name} comes with no licence file, so it cannot be shipped`);
  return files.map((file) => readFileSync(join(folder, file.name), 'utf8').replaceAll('\r', '').trimEnd());
}

/** `bundledFiles` are the inputs of every bundle. A text that several components share is given once. */
export function thirdPartyNotices(bundledFiles) {
  const components = [...crates(), ...packages(bundledFiles)];
  const uses = components.flatMap((component) => licenceTexts(component).map((text) => ({ text, name: component.name })));
  const rows = components.map(({ name, version, license, url }) => `| [${name}](${url}) | ${version} | ${license} |`);
  const texts = [...Map.groupBy(uses, ({ text }) => text)].map(([text, users]) => `## ${users.map(({ name }) => name).join(', ')}\n\n\`\`\`\`text\n${text}\n\`\`\`\``);
  return `${[INTRODUCTION, ['| Component | Version | Licence |', '|---|---|---|', ...rows].join('\n'), ...texts].join('\n\n')}\n`;
}
