import type { Capability } from '../capability.ts';

export function roles(): Capability {
  return {};
}
