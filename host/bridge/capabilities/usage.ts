import type { Capability } from '../capability.ts';

export function usage(): Capability {
  return {};
}
