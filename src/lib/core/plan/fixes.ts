import { routeText, type Heading } from '../model/finding.ts';
import { plainPath } from '../text/paths.ts';
import type { Work } from '../time-slicing/slicer.ts';
import { exactPlace, fixKey } from './fix-key.ts';

/** What planning needs of a finding. */
export interface Known {
  key: string;
  heading: Heading;
  /** Its details have not come, so what its heading leaves out is not known to be absent. */
  isLacking: boolean;
}

/** The findings of one category at one place. */
export type Fix<T = Known> = [T, ...T[]];

/** Groups items by a key, in the order of their first. One whose key is null stays alone. */
export function* groupsBy<T>(
  items: Iterable<T>,
  keyOf: (item: T) => string | null,
): Work<[T, ...T[]][]> {
  const groups = new Map<unknown, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item) ?? item;
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
    yield;
  }
  return [...groups.values()];
}

export function fixesOf<T extends { heading: Heading }>(findings: Iterable<T>): Work<Fix<T>[]> {
  return groupsBy(findings, ({ heading }) => fixKey(heading));
}

/** Equal for findings at one place, be that only a file or a package. Null for one that names none. */
export function placeKey(heading: Heading): string | null {
  const file = heading.place?.file;
  return exactPlace(heading) ?? (file ? plainPath(file) : (heading.location ?? routeText(heading)));
}
