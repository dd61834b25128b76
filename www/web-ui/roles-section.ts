// The Roles section of the web UI's settings. It makes the same calls as `/roles`, which check and store each choice.
import { createElement as h, type FormEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import { causeOf } from '../../host/driver/answer.ts';
import type { RoleMap, RoleModel, RoleRoutes } from '../../pkg/protocol.d.ts';
import { call } from './call.ts';
import { RoleRow } from './role-row.ts';
import { type Addition, fillSlot } from './shell.ts';
import { words } from './words.ts';

const STYLES = `.dshline-roles {
  display: grid; gap: 10px; font-size: 14px; color: var(--dsw-alias-label-primary); overflow-wrap: anywhere;
  h2, h3, p { margin: 0; font-weight: 500 }
  h2 { font-size: 16px }
  h3 { flex: 1; font-size: inherit }
  p { font-weight: 400; color: var(--dsw-alias-label-tertiary) }
  [role=status] { min-height: 1lh }
  [role=alert] { color: var(--dsw-alias-state-error-primary) }
  section { display: grid; gap: 6px }
  section > div, form { display: flex; gap: 8px; align-items: center }
  select, input, button { min-width: 0; padding: 6px 10px; font: inherit; color: inherit; background: var(--dsw-alias-bg-layer-1); border: 1px solid var(--dsw-alias-border-l2); border-radius: 8px }
  select:first-child, input { flex: 1; width: 0 }
  button { cursor: pointer }
  h3 + button { padding: 0; border: 0; background: none; color: var(--dsw-alias-label-secondary) }
}`;

interface Notice {
  role: 'status' | 'alert';
  text: string;
}

function RolesSection(): ReactElement {
  const [map, setMap] = useState<RoleMap>();
  const [models, setModels] = useState<RoleModel[]>([]);
  /** Roles that were named here, and reach the file with their first route. */
  const [named, setNamed] = useState<string[]>([]);
  const [notice, setNotice] = useState<Notice>({ role: 'status', text: words.loading });
  const latestSave = useRef(Promise.resolve());
  const report = (error: unknown) => setNotice({ role: 'alert', text: causeOf(error) });

  useEffect(() => {
    Promise.all([call('roles.read', null), call('roles.catalog', null)]).then(([stored, catalog]) => {
      setMap(stored);
      setModels(catalog);
      setNotice({ role: 'status', text: '' });
    }, report);
  }, []);

  const unmapped = named.filter((name) => !map?.roles.some(({ role }) => role === name));
  const roles = [...(map?.roles ?? []), ...unmapped.map((role) => ({ role, routes: [] }))];

  /** The choice shows at once. Saves go in order, and the last one's answer replaces what is shown. */
  function save(edited: RoleRoutes): void {
    setMap(map && { ...map, roles: roles.map((role) => (role.role === edited.role ? edited : role)) });
    setNotice({ role: 'status', text: '' });
    const saving: Promise<void> = latestSave.current.then(() => call('roles.save', edited)).then((stored) => {
      if (latestSave.current !== saving) return;
      setMap(stored);
      setNotice((shown) => (shown.role === 'alert' ? shown : { role: 'status', text: words.saved(edited.role) }));
    }, (error: unknown) => {
      report(error);
      return call('roles.read', null).then(setMap, () => setMap(undefined));
    });
    latestSave.current = saving;
  }

  function addRole(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const name = String(new FormData(event.currentTarget).get('role')).trim();
    if (name) setNamed([...new Set([...named, name])]);
    event.currentTarget.reset();
  }

  const nameField = h('input', { name: 'role', required: true, placeholder: words.newRole, 'aria-label': words.newRole });
  return h(
    'div',
    { className: 'dshline-roles' },
    h('style', null, STYLES),
    h('h2', null, words.title),
    map && h('p', null, models.length > 0 ? words.intro(map.path) : words.noModels),
    h('p', { role: notice.role }, notice.text),
    map && roles.map((role) => h(RoleRow, { key: role.role, ...role, models, save })),
    map && models.length > 0 && h('form', { onSubmit: addRole }, nameField, h('button', null, words.addRole)),
  );
}

export const rolesSection: Addition = (shell) => fillSlot(shell, { name: 'settings.section', id: 'dshline-roles', order: 16, label: words.title }, RolesSection);
