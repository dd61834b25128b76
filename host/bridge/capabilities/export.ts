import type { Capability } from '../capability.ts';

export function exporting(): Capability {
  return {};
}
