import type { Capability } from '../capability.ts';

export function modes(): Capability {
  return {};
}
