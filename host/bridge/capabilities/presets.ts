import type { Capability } from '../capability.ts';

export function presets(): Capability {
  return {};
}
