// A view takes in a message in one go, and reads no key meanwhile. So whatever is long goes to it in portions.

/** About what a view deals with in a few milliseconds. */
const PORTION_CHARS = 24_000;
/** Decoding any value costs about as much as this much text. */
const VALUE_CHARS = 12;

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

/** A list that a view reads with a call for each portion. It is made once, and held until its end has been read. */
export class LongList<Item> {
  readonly #lists = new WeakMap<object, Item[]>();

  async read(reader: object, start: number, make: () => Item[] | Promise<Item[]>): Promise<{ items: Item[]; next?: number }> {
    const list = (start > 0 && this.#lists.get(reader)) || (await make());
    const end = portionEnd(list, start);
    if (end < list.length) this.#lists.set(reader, list);
    else this.#lists.delete(reader);
    return { items: list.slice(start, end), next: end < list.length ? end : undefined };
  }
}
