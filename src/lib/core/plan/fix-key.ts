// Which findings one change may close. docs/reading.md defines a place and a fix.
import type { Heading } from '../model/finding.ts';
import { plainPath, withoutHost } from '../text/paths.ts';

export const categoryOf = ({ category, title }: Heading): string | null => category ?? title;

/** The same for every spelling of one category. */
export const categoryKey = (name: string | null): string => name?.trim().toLowerCase() || '-';

/** An endpoint's method and path, without its host or its query. */
export function exactEndpoint({ method, url }: Heading): string | null {
  const path = /^\/[^?#]*/.exec(withoutHost(url ?? ''))?.[0];
  return path ? `${method?.toUpperCase() ?? ''} ${path}`.trim() : null;
}

/** A line, or with no file an endpoint. Null for a place that is any wider. */
export function exactPlace(heading: Heading): string | null {
  const { place } = heading;
  if (!place?.file) return exactEndpoint(heading);
  return place.line === null ? null : `${plainPath(place.file)}:${place.line}`;
}

const keys = new WeakMap<Heading, string | null>();

/** Equal for the findings of one fix. Null for a finding that is a fix of its own. */
export function fixKey(heading: Heading): string | null {
  let key = keys.get(heading);
  if (key === undefined) {
    const [category, place] = [categoryOf(heading), exactPlace(heading)];
    key = category && place && `${categoryKey(category)}\n${place}`;
    keys.set(heading, key);
  }
  return key || null;
}
