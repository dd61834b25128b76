// A view takes in a message in one go, and reads no key meanwhile. So whatever is long goes to it in portions.
import type { Entry } from '../../pkg/protocol.d.ts';
import { KnownFailure } from '../driver/answer.ts';

/** About what a view deals with in a few milliseconds. */
const PORTION_CHARS = 12_000;
/** Decoding any value costs about as much as this much text. */
const VALUE_CHARS = 12;
const PART = /[^]{1,6000}/gu;
/** A shorter reply is drawn within a frame, and is not worth sending twice. */
const LONG_REPLY_CHARS = 32_000;
/** For each view. More would be what it has abandoned. */
const MAX_HELD = 8;

function sizeOf(value: unknown): number {
  if (typeof value === 'string') return VALUE_CHARS + value.length;
  return Object.values(value ?? {}).reduce((sum: number, part) => sum + sizeOf(part), VALUE_CHARS);
}

/** Where the portion that begins at `start` ends. It has at least one item, if any is left. */
export function portionEnd(items: readonly unknown[], start: number): number {
  let end = start;
  for (let size = 0; end < items.length && size < PORTION_CHARS; end++) size += sizeOf(items[end]);
  return end;
}

export function portionsOf<Item>(items: Item[]): Item[][] {
  const portions = [];
  for (let start = 0; start < items.length; ) portions.push(items.slice(start, (start = portionEnd(items, start))));
  return portions;
}

/** Text in parts that are each quick to draw. */
export const partsOf = (text: string): string[] => text.match(PART) ?? [text];

/** A long reply is streamed ahead of its message, as it was live. A view that is cut off meanwhile still gets the message. */
export function withDeltas(entry: Entry): Entry[] {
  const passages = entry.item.type === 'message' ? entry.item.data.passages : [];
  if (sizeOf(passages) < LONG_REPLY_CHARS) return [entry];
  const parts = passages.flatMap(({ voice, text }) => partsOf(text).map((part) => ({ voice, text: part })));
  return [...parts.map((data): Entry => ({ ...entry, seq: entry.seq - 1, item: { type: 'delta', data } })), entry];
}

/** What a view comes back for in a later call, by a number that is never zero. */
export class Held<Value> {
  readonly #byView = new WeakMap<object, Map<number, Value>>();
  #last = 0;

  put(view: object, value: Value): number {
    const held = [...(this.#byView.get(view) ?? []), [++this.#last, value] as const];
    this.#byView.set(view, new Map(held.slice(-MAX_HELD)));
    return this.#last;
  }

  take(view: object, ticket: number): Value {
    const value = this.#byView.get(view)?.get(ticket);
    if (value === undefined) throw new KnownFailure('disconnected', '');
    this.#byView.get(view)?.delete(ticket);
    return value;
  }
}

/** A list that a view reads with a call for each portion: from zero, which makes it afresh, then from each `next`. */
export class LongList<Item> {
  readonly #rests = new Held<[list: Item[], start: number]>();

  async read(view: object, from: number, make: () => Item[] | Promise<Item[]>): Promise<{ items: Item[]; total: number; next?: number }> {
    const [list, start] = from === 0 ? [await make(), 0] : this.#rests.take(view, from);
    const end = portionEnd(list, start);
    return { items: list.slice(start, end), total: list.length, next: end < list.length ? this.#rests.put(view, [list, end]) : undefined };
  }
}
