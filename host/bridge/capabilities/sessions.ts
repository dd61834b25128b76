import type { Capability } from '../capability.ts';

export function sessions(): Capability {
  return {};
}
