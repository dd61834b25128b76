import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';
import { activity } from './activity.ts';
import { asks } from './asks.ts';
import { bookmark } from './bookmark.ts';
import { changes } from './changes.ts';
import { commands } from './commands.ts';
import { connect } from './connect.ts';
import { context } from './context.ts';
import { exporting } from './export.ts';
import { key } from './key.ts';
import { mergedDeltas } from './merged-deltas.ts';
import { model } from './model.ts';
import { modes } from './modes.ts';
import { orphans } from './orphans.ts';
import { presets } from './presets.ts';
import { profiles } from './profiles.ts';
import { prompts } from './prompts.ts';
import { rewind } from './rewind.ts';
import { roles } from './roles.ts';
import { session } from './session.ts';
import { sessions } from './sessions.ts';
import { settings } from './settings.ts';
import { skills } from './skills.ts';
import { usage } from './usage.ts';
import { web } from './web.ts';
import { work } from './work.ts';
import { writing } from './writing.ts';

export const CAPABILITIES: ((bridge: Bridge) => Capability)[] = [
  activity,
  asks,
  bookmark,
  changes,
  commands,
  connect,
  context,
  exporting,
  key,
  mergedDeltas,
  model,
  modes,
  orphans,
  presets,
  profiles,
  prompts,
  rewind,
  roles,
  session,
  sessions,
  settings,
  skills,
  usage,
  web,
  work,
  writing,
];
