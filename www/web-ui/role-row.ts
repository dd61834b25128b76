// One role in the settings: a model and an effort for each of its routes.
import { createElement as h, type ReactElement } from 'react';
import type { ModelChoice, RoleModel, RoleRoutes } from '../../pkg/protocol.d.ts';
import { words } from './words.ts';

interface RoleRowProps extends RoleRoutes {
  models: RoleModel[];
  save(role: RoleRoutes): void;
}

interface Choice {
  label: string;
  offered: string[];
  /** What choosing nothing means. */
  none?: string;
  value: string;
  choose(value: string): void;
}

const nameOf = ({ provider, model }: ModelChoice | RoleModel) => `${provider}/${model}`;
const routeTo = ({ provider, model }: RoleModel): ModelChoice => ({ provider, model });

/** A stored value that is no longer offered is shown, and cannot be chosen again. */
function select({ label, offered, none, value, choose }: Choice): ReactElement {
  return h(
    'select',
    { 'aria-label': label, value, onChange: (event: { target: HTMLSelectElement }) => choose(event.target.value) },
    none && h('option', { value: '' }, none),
    value && !offered.includes(value) && h('option', { value, disabled: true }, words.gone(value)),
    offered.map((name) => h('option', { key: name, value: name }, name)),
  );
}

export function RoleRow({ role, routes, models, save }: RoleRowProps): ReactElement {
  const named = (name: string) => models.find((model) => nameOf(model) === name);
  const put = (at: number, ...route: ModelChoice[]) => save({ role, routes: routes.toSpliced(at, 1, ...route) });
  const button = (label: string, onClick: () => void) => h('button', { type: 'button', onClick }, label);

  function line(route: ModelChoice | undefined, at: number): ReactElement {
    const value = route ? nameOf(route) : '';
    const efforts = named(value)?.efforts ?? [];
    const chooseModel = (name: string) => put(at, ...[named(name)].filter((model) => model !== undefined).map(routeTo));
    return h(
      'div',
      { key: at },
      select({ label: words.model(role, at), offered: models.map(nameOf), none: routes.length > 1 ? undefined : words.inherits, value, choose: chooseModel }),
      route && (efforts.length > 0 || route.effort) && select({
        label: words.effort(role, at),
        offered: efforts,
        none: words.defaultEffort,
        value: route.effort ?? '',
        choose: (effort) => put(at, { ...route, effort: effort || undefined }),
      }),
      routes.length > 1 && button(words.remove, () => put(at)),
    );
  }

  const spare = models.find((model) => !routes.map(nameOf).includes(nameOf(model))) ?? models[0];
  return h(
    'section',
    { role: 'group', 'aria-label': role },
    h('div', null, h('h3', null, role), routes.length > 0 && spare && button(words.addRoute, () => put(routes.length, routeTo(spare)))),
    (routes.length > 0 ? routes : [undefined]).map(line),
  );
}
