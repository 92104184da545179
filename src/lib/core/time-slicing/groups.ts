import type { Work } from './slicer.ts';

/** Groups items by key, in order of first appearance. An item whose key is null gets a group of its own. */
export function* groupsBy<T>(
  items: Iterable<T>,
  keyOf: (item: T) => string | null,
): Work<[T, ...T[]][]> {
  const groups = new Map<unknown, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item) ?? item;
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
    yield;
  }
  return [...groups.values()];
}
