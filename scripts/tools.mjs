// Provides the tools of the build. One that is on PATH at a right version is used; the rest go into dshline's cache.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import envPaths from 'env-paths';
import which from 'which';
import { ask, root, run, Stop } from './shell.mjs';

export const WASM = 'wasm32-unknown-unknown';
const CONDA_RUST = '1.96.0';

const toolsDir = join(envPaths('dshline', { suffix: '' }).cache, 'tools');
const read = (path) => readFileSync(join(root, path), 'utf8');
const find = (program) => which.sync(program, { nothrow: true });
const versionOf = (program) => /\d+(\.\d+)*/.exec(ask(program, ['--version']) ?? '')?.[0];
const atLeast = (version, least) => version?.localeCompare(least, 'en', { numeric: true }) >= 0;

function putOnPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/** The bin folder of a conda-forge environment with these packages, or undefined with no conda to make it. */
function fromConda(name, packages) {
  const prefix = join(toolsDir, name);
  const done = join(prefix, '.complete');
  if (!existsSync(done)) {
    const conda = ['micromamba', 'mamba', 'conda'].find(find);
    if (!conda) return undefined;
    console.error(`dshline: installing ${packages.join(', ')} in ${prefix}`);
    rmSync(prefix, { recursive: true, force: true });
    run(conda, ['create', '--yes', '--quiet', '--prefix', prefix, '--override-channels', '--channel', 'conda-forge', ...packages]);
    writeFileSync(done, '');
  }
  return join(prefix, 'bin');
}

/** The path of a Node that is new enough. */
export function provideNode() {
  const least = JSON.parse(read('package.json')).engines.node.replace('>=', '');
  if (atLeast(process.versions.node, least)) return process.execPath;
  const bin = fromConda('node-24', ['nodejs=24']);
  if (!bin) throw new Stop(`this is Node.js ${process.versions.node}; install ${least} or newer (https://nodejs.org), or micromamba to have it provided`);
  return join(bin, 'node');
}

function hasWasmTarget() {
  return existsSync(ask('rustc', ['--print', 'target-libdir', '--target', WASM]) ?? '');
}

export function provideRust() {
  const [, least] = /^rust-version = "(.+)"/m.exec(read('crate/Cargo.toml'));
  const name = `rust-${CONDA_RUST}`;
  if (atLeast(versionOf('rustc'), least)) {
    if (hasWasmTarget()) return;
    // Once conda-forge has had to step in, asking rustup again would only slow every build.
    if (!existsSync(join(toolsDir, name)) && ask('rustup', ['target', 'add', WASM]) !== undefined && hasWasmTarget()) return;
  }
  const bin = fromConda(name, [`rust=${CONDA_RUST}`, `rust-std-${WASM}=${CONDA_RUST}`]);
  if (!bin) throw new Stop(`install Rust ${least} or newer (https://rustup.rs) and run "rustup target add ${WASM}", or install micromamba to have both provided`);
  putOnPath(bin);
}

export function provideWasmBindgen() {
  const [, version] = /name = "wasm-bindgen"\r?\nversion = "(.+)"/.exec(read('Cargo.lock'));
  if (versionOf('wasm-bindgen') === version && find('wasm-bindgen-test-runner')) return;
  const prefix = join(toolsDir, `wasm-bindgen-${version}`);
  putOnPath(join(prefix, 'bin'));
  if (versionOf('wasm-bindgen') === version && find('wasm-bindgen-test-runner')) return;
  console.error(`dshline: compiling wasm-bindgen ${version} into ${prefix}; this takes a few minutes, once`);
  // A debug build compiles in a third of the time, and still handles our module in under a second.
  run('cargo', ['install', 'wasm-bindgen-cli', '--version', version, '--locked', '--force', '--debug', '--config', 'profile.dev.debug=false', '--root', prefix]);
}

/** The path of wasm-opt, if it can be had. The build works without it, with a larger module. */
export function provideWasmOpt() {
  if (atLeast(versionOf('wasm-opt'), '121')) return 'wasm-opt';
  const bin = fromConda('binaryen-121', ['binaryen=121']);
  return bin && join(bin, 'wasm-opt');
}

export function findChromium() {
  const names = [process.env.CHROMIUM, 'chromium', 'chromium-browser', 'google-chrome', '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'];
  return names.filter(Boolean).map(find).find(Boolean);
}

/** Makes `node` mean this Node for the tools that start one themselves. */
export function shareNode() {
  if (find('node') !== process.execPath) putOnPath(dirname(process.execPath));
}
