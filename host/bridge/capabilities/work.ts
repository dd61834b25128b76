import type { Capability } from '../capability.ts';

export function work(): Capability {
  return {};
}
