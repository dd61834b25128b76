// The Terminal tab of a conversation. React only lends it a place: the view outlives a switch to another tab.
import { createElement, useEffect, useRef } from 'react';
import { causeOf } from '../../host/driver/answer.ts';
import { WEB_UI_BASE } from '../../host/web/wire.ts';
import type { Look, Mounted } from '../embed.ts';
import { startView } from '../start.ts';
import { words } from '../words.ts';
import { type Addition, fillSlot, guarded, type Shell } from './shell.ts';

/** The terminal has a composer, approvals and questions of its own, and the web UI's would float over them. */
const HIDE_WEB_COMPOSER = '[data-conversation-scroll]:has([data-dshline]) [data-composer-seat] { display: none }';
const FILL = { flex: 1, height: '100%', minHeight: 0, position: 'relative' } as const;

interface Live {
  sessionId: string;
  element: HTMLElement;
  view: Promise<Mounted | undefined>;
}

function lookOf({ theme }: Shell): Look {
  const style = getComputedStyle(document.body);
  const color = (name: string) => style.getPropertyValue(`--dsw-alias-${name}`).trim();
  return { scheme: theme.getTheme().active.colorScheme, background: color('bg-base'), foreground: color('label-primary') };
}

export const terminalTab: Addition = (shell, paired) => {
  /** Only the latest conversation's view is kept. Another is rebuilt from its log and its stored draft. */
  let live: Live | undefined;
  const withView = (use: (view: Mounted) => void) => void live?.view.then((view) => view && use(view)).catch(console.error);

  async function start(element: HTMLElement, id: string): Promise<Mounted | undefined> {
    try {
      return await startView(element, WEB_UI_BASE, paired, () => ({ place: id, launch: { open: { type: 'resume', data: id } }, look: lookOf(shell) }));
    } catch (error) {
      element.style.padding = '2em';
      element.textContent = words.notStarted(causeOf(error));
      // The next visit tries again.
      if (live?.element === element) live = undefined;
      return undefined;
    }
  }

  function show(place: HTMLElement, sessionId: string): void {
    if (live?.sessionId !== sessionId) {
      withView((view) => view.dispose());
      const element = document.createElement('div');
      element.style.cssText = 'position: absolute; inset: 0';
      live = { sessionId, element, view: start(element, sessionId) };
    }
    place.replaceChildren(live.element);
    withView((view) => view.focus());
  }

  function TerminalTab({ sessionId }: { sessionId: string }) {
    const place = useRef<HTMLDivElement>(null);
    useEffect(() => void guarded(() => place.current && show(place.current, sessionId)), [sessionId]);
    return createElement(
      'div',
      { 'data-dshline': '', 'data-conversation-composer-overlay': '', style: FILL },
      createElement('style', null, HIDE_WEB_COMPOSER),
      createElement('div', { ref: place }),
    );
  }

  // The page's colours change after the event.
  shell.on('theme/change', () => requestAnimationFrame(() => withView((view) => view.setLook(lookOf(shell)))));
  fillSlot(shell, { name: 'conversation.view', id: 'dshline', order: 20, label: words.tab }, TerminalTab);
};
