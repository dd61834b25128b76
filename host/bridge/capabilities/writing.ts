import type { Capability } from '../capability.ts';

export function writing(): Capability {
  return {};
}
