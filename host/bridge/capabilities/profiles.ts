import type { Capability } from '../capability.ts';

export function profiles(): Capability {
  return {};
}
