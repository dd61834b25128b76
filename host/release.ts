// What a bug report needs to know of the package. A page can import this too.
import manifest from '../package.json' with { type: 'json' };

const { bugs } = manifest as { bugs?: string | { url?: string; email?: string } };

export const version: string = manifest.version;

/** Set by whoever publishes or packages dshline, if at all. */
export const bugAddress = typeof bugs === 'object' ? (bugs.url ?? bugs.email) : bugs;
