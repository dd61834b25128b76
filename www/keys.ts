// The keys that xterm.js would get wrong: it speaks neither the kitty protocol nor modifyOtherKeys.
import type { Terminal } from '@xterm/xterm';

/** Sent in the kitty encoding, these keep their modifiers, and the core need not wait to tell them from a paste or a sequence. */
const CODE_POINTS: Record<string, number> = { Enter: 13, Escape: 27, Backspace: 127 };
/** The key code of a key that an input method has taken. */
const COMPOSING = 229;

export function adaptKeys(terminal: Terminal): void {
  // Returning false leaves the event to the browser.
  terminal.attachCustomKeyEventHandler((event) => {
    if (event.type !== 'keydown' || event.isComposing || event.keyCode === COMPOSING) return true;
    const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
    const shortcut = ctrlKey && !altKey ? key.toLowerCase() : undefined;
    if (shortcut === 'v') return false;
    if (shortcut === 'c' && terminal.hasSelection()) {
      document.execCommand('copy');
      terminal.clearSelection();
    } else if (Object.hasOwn(CODE_POINTS, key)) {
      terminal.input(`\x1b[${CODE_POINTS[key]};${1 + Number(shiftKey) + 2 * Number(altKey) + 4 * Number(ctrlKey || metaKey)}u`);
    } else {
      return true;
    }
    event.preventDefault();
    event.stopPropagation();
    return false;
  });
}
