// The steps of the build. Each is skipped while its inputs and outputs are as it last left them.
import { createHash } from 'node:crypto';
import { existsSync, cpSync, globSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { thirdPartyNotices } from './notices.mjs';
import { run, Stop } from './shell.mjs';
import { provideRust, provideWasmBindgen, provideWasmOpt, WASM } from './tools.mjs';

// CommonJS starts faster than an ES module, and has no import.meta.
const commonJs = {
  format: 'cjs',
  define: { 'import.meta.dirname': '__dirname' },
  logOverride: { 'empty-import-meta': 'silent' },
};
// Bundled CommonJS libraries call `require`, which an ES module lacks.
const esModule = {
  format: 'esm',
  banner: { js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);" },
};

const browser = { platform: 'browser', target: 'es2022', format: 'esm', minify: true, loader: { '.css': 'text' } };
// The web UI's loader takes a CommonJS factory, and supplies React.
const webUiPlugin = {
  ...browser,
  format: 'cjs',
  external: ['react', '/dshline/*'],
  banner: { js: "window.__ModuleLoader__.load({ id: 'dshline', factory(require) { const module = { exports: {} };" },
  footer: { js: 'return module.exports; } });' },
};
// What the bridge imports lazily stays out of Harness's start. The chunks sit beside it, as `packageRoot` expects.
const inChunks = { splitting: true, outfile: undefined, outdir: 'dist', entryNames: 'bridge', chunkNames: 'bridge-[hash]' };

const BUNDLES = {
  // Older versions of Node must get as far as the message that asks for a newer one.
  'dist/launcher.cjs': { entryPoints: ['host/launcher/bin.ts'], ...commonJs, target: 'node18' },
  'dist/preload.cjs': { entryPoints: ['host/launcher/preload.ts'], ...commonJs },
  'dist/bridge.js': { entryPoints: ['host/bridge/index.ts'], ...esModule, ...inChunks, external: ['@deepseek-ai/*', 'bufferutil', 'utf-8-validate'] },
  'dist/embed.js': { entryPoints: ['www/embed.ts'], ...browser },
  'dist/remote.js': { entryPoints: ['www/remote.ts'], ...browser },
  'dist/page.js': { entryPoints: ['www/page.ts'], ...browser },
  'dist/viewer.js': { entryPoints: ['www/viewer/index.ts'], ...browser },
  'dist/client.js': { entryPoints: ['www/web-ui/index.ts'], ...webUiPlugin },
};

const RUST_SOURCES = ['Cargo.*', '.cargo/*', 'crate/Cargo.toml', 'crate/src/**'];
const CORE = ['pkg/core.js', 'pkg/core_bg.wasm', 'pkg/core.d.ts'];
// A panic names its source file, which must not tell where the builder's home is.
const REMAP = `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), '.cargo')}=cargo`;
const UNPLACED = ['--config', `target.${WASM}.rustflags=${JSON.stringify([REMAP])}`];
// Like functions compress well side by side, and not once each is inlined in its caller.
const INLINE_LESS = '-Cllvm-args=--inline-max-stacksize=0';
// The stack comes first in memory. With this one, the data after it has addresses that take a byte less.
const STACK = `-Clink-arg=-zstack-size=${640 * 1024}`;
const SHRINK = ['--one-caller-inline-max-function-size', '0', '--low-memory-unused', '-Os', '--flatten', '--rereloop', '-Os', '-Os', '--skip-pass=merge-similar-functions', '--skip-pass=memory-packing', '--reorder-functions-by-name'];
const BUNDLED_FILES = 'target/bundled-files.json';
const NOTICES = 'THIRD-PARTY-NOTICES.md';
const SHIPPED = ['package.json', 'dist/*js', 'pkg/core*', 'host/patches/**'];

function digest(patterns, describe) {
  const hash = createHash('sha256');
  const files = globSync(patterns, { exclude: ['**/node_modules'] }).filter((path) => statSync(path).isFile());
  for (const path of files.sort()) hash.update(path).update(describe(path));
  return hash.digest('hex');
}

async function step({ name, inputs, outputs, variant = '' }, work) {
  const record = join('target/steps', name);
  const state = (patterns) => digest(patterns, (path) => String(statSync(path).mtimeMs));
  const before = variant + state([...inputs, 'scripts/build.mjs']);
  if (existsSync(record) && readFileSync(record, 'utf8') === before + state(outputs)) return;
  await work();
  mkdirSync(dirname(record), { recursive: true });
  writeFileSync(record, before + state(outputs));
}

function buildCore() {
  const profile = process.env.DSHLINE_BUILD === 'quick' ? 'quick' : 'release';
  return step({ name: 'core', inputs: RUST_SOURCES, outputs: CORE, variant: profile }, () => {
    provideRust();
    provideWasmBindgen();
    // Cargo does link-time optimisation only where a cdylib is the sole crate type.
    run('cargo', ['rustc', '-p', 'dshline-core', '--lib', '--crate-type', 'cdylib', '--target', WASM, '--profile', profile, ...UNPLACED, '--', INLINE_LESS, STACK]);
    const module = join(process.env.CARGO_TARGET_DIR ?? 'target', WASM, profile, 'dshline_core.wasm');
    run('wasm-bindgen', ['--target', 'web', '--out-dir', 'pkg', '--out-name', 'core', module]);
    if (profile === 'quick') return;
    const wasmOpt = provideWasmOpt();
    if (wasmOpt) run(wasmOpt, [...SHRINK, 'pkg/core_bg.wasm', '-o', 'pkg/core_bg.wasm']);
    else console.error('dshline: no wasm-opt (binaryen 121 or newer), so the module is left larger');
  });
}

function bundle() {
  const inputs = ['host/**', 'www/**', 'package*.json', ...CORE];
  return step({ name: 'bundles', inputs, outputs: ['dist/*js', 'dist/stamp', BUNDLED_FILES] }, async () => {
    const esbuild = await import('esbuild');
    const common = { bundle: true, metafile: true, platform: 'node', target: 'node22', logLevel: 'warning', absWorkingDir: process.cwd() };
    for (const chunk of globSync('dist/bridge-*')) rmSync(chunk);
    const builds = await Promise.all(Object.entries(BUNDLES).map(([outfile, options]) => esbuild.build({ ...common, outfile, ...options })))
      .catch(() => Promise.reject(new Stop('bundling failed')));
    writeFileSync(BUNDLED_FILES, JSON.stringify(builds.flatMap(({ metafile }) => Object.keys(metafile.inputs))));
    // The launcher compares this with the stamp of the copy in the profile.
    writeFileSync('dist/stamp', digest(SHIPPED, readFileSync));
  });
}

/** Everything that dshline needs to run. */
export async function buildProgram() {
  await buildCore();
  await bundle();
}

export async function buildTypes() {
  await buildCore();
  await step({ name: 'types', inputs: RUST_SOURCES, outputs: ['pkg/protocol.d.ts'] }, () => {
    provideRust();
    writeFileSync('pkg/protocol.d.ts', run('cargo', ['run', '-q', '-p', 'dshline-core', '--bin', 'protocol-types'], { stdio: ['ignore', 'pipe', 2] }));
  });
}

/** Needs `buildProgram`. */
export function buildNotices() {
  return step({ name: 'notices', inputs: ['Cargo.lock', 'scripts/notices.mjs', BUNDLED_FILES], outputs: [NOTICES] }, () => {
    provideRust();
    writeFileSync(NOTICES, thirdPartyNotices(JSON.parse(readFileSync(BUNDLED_FILES, 'utf8'))));
  });
}

/** The types of `dshline/embed`. They need those of `buildTypes`. */
export function buildDeclarations() {
  run(process.execPath, ['node_modules/typescript/bin/tsc', '--project', 'tsconfig.embed.json']);
  for (const file of globSync('pkg/*.d.ts')) cpSync(file, join('dist/types', file));
}
