// The parts of the web UI's browser side that dshline uses.
import type { ComponentType } from 'react';

interface ThemeSnapshot {
  active: { colorScheme: 'light' | 'dark' };
}

interface Seat {
  name: string;
  id: string;
  order: number;
  label: string;
}

export interface Shell {
  slots: {
    inject(slot: string, fill: () => unknown): unknown;
    register<Props>(seat: Seat, component: ComponentType<Props>): unknown;
  };
  theme: { getTheme(): ThemeSnapshot };
  on(event: 'theme/change', listener: () => void): () => unknown;
}

/** One thing that dshline adds to the web UI. `paired` settles once a pairing link in the URL has been dealt with. */
export type Addition = (shell: Shell, paired: Promise<unknown>) => void;

/** A throw from a plugin replaces the whole web UI with an error page. */
export function guarded(work: () => unknown): unknown {
  try {
    return work();
  } catch (error) {
    console.error(error);
    return () => {};
  }
}

export function fillSlot<Props>({ slots }: Shell, seat: Seat, component: ComponentType<Props>): void {
  slots.inject(seat.name, () => guarded(() => slots.register(seat, component)));
}
