// How full the model's context is.
import type {} from '@deepseek-ai/dsh-token-meter';
import type { Capability } from '../capability.ts';

export function context(): Capability {
  return {
    facts({ projections: { contextPressure } }) {
      const tokens = contextPressure?.projectedTokens ?? contextPressure?.pressureTokens;
      return { context: tokens === undefined ? null : { tokens: Math.max(0, Math.round(tokens)), window: contextPressure?.contextWindow } };
    },
  };
}
