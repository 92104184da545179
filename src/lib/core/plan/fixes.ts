import { routeText, type Heading } from '../model/finding.ts';
import { plainPath } from '../text/paths.ts';
import type { Work } from '../time-slicing/slicer.ts';
import { exactPlace, fixKey } from './fix-key.ts';

/** What planning needs of a finding. */
export interface Known {
  key: string;
  heading: Heading;
  /** The finding's details have not arrived, so a value that is absent from `heading` may still exist. */
  isLacking: boolean;
}

/** The findings of one category at one place. */
export type Fix<T = Known> = [T, ...T[]];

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

export function fixesOf<T extends { heading: Heading }>(findings: Iterable<T>): Work<Fix<T>[]> {
  return groupsBy(findings, ({ heading }) => fixKey(heading));
}

/** Equal for findings at one place, even if that is only a file or a package. Null for a finding with no place. */
export function placeKey(heading: Heading): string | null {
  const file = heading.place?.file;
  return exactPlace(heading) ?? (file ? plainPath(file) : (heading.location ?? routeText(heading)));
}
