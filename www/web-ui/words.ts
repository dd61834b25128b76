// What dshline's section of the web UI's settings says, in the browser's language.

const english = {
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

const chinese: typeof english = {
  title: '角色',
  intro: (path) => `各类子代理工作所用的模型。每项选择都会立即保存到 ${path}。`,
  loading: '正在加载…',
  noModels: '没有已配置密钥或已登录的模型，所有角色都沿用会话的模型。请在“模型”中添加，或在 dshline 中使用 /connect。',
  inherits: '沿用会话的模型',
  defaultEffort: '默认强度',
  gone: (name) => `${name}（不可用）`,
  model: (role, index) => `${role} 的模型，路由 ${index}`,
  effort: (role, index) => `${role} 的推理强度，路由 ${index}`,
  addRoute: '添加路由',
  remove: '移除',
  newRole: '自定义角色，例如 code-review',
  addRole: '添加角色',
  saved: (role) => `已保存 ${role}。`,
  dropped: '与 Harness 的连接已断开。',
};

export const words = /^zh\b/.test(navigator.language) ? chinese : english;
