import type { Capability } from '../capability.ts';

export function connect(): Capability {
  return {};
}
