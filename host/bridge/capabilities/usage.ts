// Harness's own accounting, and the user's prices, which the core checks.
import type {} from '@deepseek-ai/dsh-session-stats';
import type {} from '@deepseek-ai/dsh-token-meter';
import type { JsonValue } from '../../../pkg/protocol.d.ts';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';

export function usage({ config }: Bridge): Capability {
  // The row's configuration was read from YAML.
  const priceConfig = { pricing: (config.pricing ?? null) as JsonValue, peakHoursUtc: (config.peakHoursUtc ?? null) as JsonValue };
  return {
    attach: (hub) => hub.publish({ priceConfig }),
    facts: ({ projections: { tokenUsage: tokens, sessionStats: stats } }) => ({
      tokenTotals: tokens && {
        uncached: tokens.uncachedInputTokens,
        cacheRead: tokens.cacheReadTokens,
        cacheWrite: tokens.cacheWriteTokens,
        output: tokens.outputTokens,
      },
      sessionStats: stats && {
        turns: stats.turns,
        steps: stats.steps,
        modelTime: stats.llmMs,
        toolTime: stats.toolMs,
        firstTokenTime: stats.ttftMs,
        firstTokenSteps: stats.ttftSteps,
        decodeTime: stats.decodeMs,
        decodedTokens: stats.decodeTokens,
      },
    }),
  };
}
