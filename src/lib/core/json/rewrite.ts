/** `path` is the keys that lead to the value, without list indexes. */
export type Rewrite = (leaf: string | number, path: string[]) => string | number;

/**
 * A copy of a value with `rewrite` applied to each string, number and key. Unchanged objects and lists are shared
 * with the original. A key is passed with its object's path and then an empty string.
 */
export function rewritten<T>(value: T, rewrite: Rewrite, path?: string[]): T;
export function rewritten(value: unknown, rewrite: Rewrite, path: string[] = []): unknown {
  if (typeof value === 'string' || typeof value === 'number') return rewrite(value, path);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) {
    const items = value.map((item) => rewritten(item, rewrite, path));
    return items.some((item, at) => item !== value[at]) ? items : value;
  }
  const given = Object.entries(value);
  // In `{ name: 'password', value: '…' }`, the value's path ends in `password` instead of `value`.
  const [, name] = given.find(([key]) => key === 'name' || key === 'key') ?? [];
  const entries = given.map(([key, inner]) => [
    rewrite(key, [...path, '']),
    rewritten(inner, rewrite, [...path, key === 'value' && typeof name === 'string' ? name : key]),
  ]);
  const isSame = given.every(
    ([key, inner], at) => entries[at]?.[0] === key && entries[at][1] === inner,
  );
  return isSame ? value : Object.fromEntries(entries);
}
