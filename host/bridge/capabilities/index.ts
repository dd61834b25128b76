import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';
import { activity } from './activity.ts';
import { asks } from './asks.ts';
import { commands } from './commands.ts';
import { context } from './context.ts';
import { key } from './key.ts';
import { mergedDeltas } from './merged-deltas.ts';
import { model } from './model.ts';
import { prompts } from './prompts.ts';
import { session } from './session.ts';
import { settings } from './settings.ts';
import { skills } from './skills.ts';

export const CAPABILITIES: ((bridge: Bridge) => Capability)[] = [
  activity,
  asks,
  commands,
  context,
  key,
  mergedDeltas,
  model,
  prompts,
  session,
  settings,
  skills,
];
