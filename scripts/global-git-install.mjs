// Mends `npm install --global <git URL>`.
// npm prepares its temporary clone with a second `npm install`, which inherits --global and so puts a link to the clone
// where the package is to go. The first npm would unpack the package through that link, and then delete the clone.
// It would also be unpacking pnpm there while the link is made, which is why package.json has pnpm bundled.
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join, sep } from 'node:path';
import { root } from './shell.mjs';

/** `prepare` runs under each npm in turn. The second one still needs its link, and so does `npm link`. */
export function removeLinkToClone() {
  const { npm_config_global_prefix: prefix, npm_package_resolved: packed, _PACOTE_NO_PREPARE_: isSecondNpm } = process.env;
  if (!prefix || !packed?.includes(`${sep}git-clone`) || isSecondNpm) return;
  const place = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/dshline');
  if (!lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink() || realpathSync(place) !== realpathSync(root)) return;
  unlinkSync(place);
  mkdirSync(place);
}
