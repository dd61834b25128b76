// What dshline's section of the web UI's settings says.

export const words = {
  title: 'Roles',
  intro: (path: string) => `The model that each kind of subagent work goes to. Each choice is saved at once, in ${path}.`,
  loading: 'Loading…',
  noModels: 'No model has a key or a sign-in, so every role inherits. Add one under Models, or with /connect in dshline.',
  inherits: "The conversation's model",
  defaultEffort: 'Default effort',
  gone: (name: string) => `${name} (unavailable)`,
  model: (role: string, index: number) => `Model for ${role}, route ${index}`,
  effort: (role: string, index: number) => `Reasoning effort for ${role}, route ${index}`,
  addRoute: 'Add route',
  remove: 'Remove',
  newRole: 'A role of your own, such as code-review',
  addRole: 'Add role',
  saved: (role: string) => `Saved ${role}.`,
  dropped: 'The connection to Harness was lost.',
};
