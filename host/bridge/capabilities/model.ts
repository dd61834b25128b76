// The conversation's model.
import type { Capability } from '../capability.ts';

export function model(): Capability {
  return {
    facts: ({ conversation: { selection: { current } } }) => ({
      model: current && { provider: current.provider, model: current.model, effort: current.reasoningEffort },
    }),
  };
}
