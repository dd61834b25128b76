// The terminal's own colours. Those of xterm.js are hard to read on either background.
import type { ITheme } from '@xterm/xterm';

export interface Look {
  scheme: 'light' | 'dark';
  /** CSS colours, to match the page around. */
  background?: string;
  foreground?: string;
}

const THEMES = {
  dark: {
    background: '#16181d', foreground: '#dfe2e8', selectionBackground: '#3a4a6b',
    black: '#2b2f38', red: '#f27983', green: '#7fcf8e', yellow: '#e5c07b', blue: '#7ab0ff', magenta: '#cf9bf5', cyan: '#62c9d6', white: '#c3c8d1',
    brightBlack: '#8b93a1', brightRed: '#ff9aa2', brightGreen: '#a0e6ac', brightYellow: '#f5d99a', brightBlue: '#a2c8ff', brightMagenta: '#e0baff', brightCyan: '#8fe0ea', brightWhite: '#ffffff',
  },
  light: {
    background: '#ffffff', foreground: '#1d2129', selectionBackground: '#c6dbfb',
    black: '#1d2129', red: '#bf2433', green: '#1a7338', yellow: '#865b00', blue: '#1c5cc7', magenta: '#8438b8', cyan: '#0a6f80', white: '#666e7a',
    brightBlack: '#59616d', brightRed: '#a31825', brightGreen: '#125c2b', brightYellow: '#6d4a00', brightBlue: '#1349a3', brightMagenta: '#6c2a99', brightCyan: '#075866', brightWhite: '#1d2129',
  },
} satisfies Record<Look['scheme'], ITheme>;

export function themeOf({ scheme, background, foreground }: Look): ITheme {
  const colors = { background: background || THEMES[scheme].background, foreground: foreground || THEMES[scheme].foreground };
  return { ...THEMES[scheme], ...colors, cursor: colors.foreground, cursorAccent: colors.background };
}
