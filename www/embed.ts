// `dshline/embed`: the interface in an element of any page.
export type { Connect, Link, LinkListener } from '../host/driver/link.ts';
export { mount, type Mounted, type MountOptions } from './mount.ts';
export type { Look } from './looks.ts';
