import type { Capability } from '../capability.ts';

export function web(): Capability {
  return {};
}
