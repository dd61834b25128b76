// What an unpaired tab of `dsh web` may call. The web UI's own API has no token, so these give a local program nothing new.
// A call belongs here only if that API can already do the same. Any call that is left out needs a paired tab.

/** Under each method of that API, the calls that it covers. */
const COVERED = {
  respond: ['ask.answer'],
  'commands.execute': ['command.run', 'mode.set'],
  'session.create': ['session.open', 'session.close'],
  'session.prompt': ['session.send', 'image.upload', 'image.check'],
  'session.updateQueue': ['prompts.withdraw'],
  'session.cancel': ['session.interrupt'],
  'session.history': ['context.entries', 'context.preview', 'prompts.inFolder'],
  'session.list': ['sessions.list', 'sessions.summarise'],
  'session.search': ['sessions.search'],
  'session.rename': ['sessions.rename'],
  'session.models': ['model.routes', 'model.levels', 'roles.catalog'],
  'session.selectModel': ['model.select'],
  'subagent.list': ['work.watch', 'work.children'],
  'subagent.history': ['work.openLog', 'work.followLog'],
  'subagent.interrupt': ['work.interrupt'],
  'skill.list': ['skills.discover'],
  'agentPreset.list': ['presets.list'],
  'agentPreset.read': ['presets.read'],
  'agentPreset.select': ['presets.select'],
  'settings.describe': ['connect.list', 'roles.read'],
  // That API can send every request to any provider. A role only chooses among the providers that are live.
  'settings.mutate': ['settings.save', 'presets.setDefault', 'connect.change', 'roles.save'],
  'credentials.set': ['key.store'],
  'credentials.unset': ['key.forget'],
};

export const WEB_API_CALLS: ReadonlySet<string> = new Set(Object.values(COVERED).flat());
