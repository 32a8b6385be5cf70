/** Items in the order of their first members, by a key. */
export function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

export function distinct<Item>(items: Item[]): Item[] {
  return [...new Set(items)];
}

/** Names with numbers in them are in the order of those. */
export const compareNames = new Intl.Collator("en", { numeric: true }).compare;

/** Gives a test of whether any of some values differs from what it was at the last test. */
export function watcher(): (...values: unknown[]) => boolean {
  let last: unknown[] | undefined;
  return (...values) => {
    const hasChanged = !last || values.some((value, index) => !Object.is(value, last?.[index]));
    last = values;
    return hasChanged;
  };
}
