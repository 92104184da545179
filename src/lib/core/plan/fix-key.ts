// Decides which findings one change may close. A "fix" is the findings of one category at one exact place. That is only
// a guess: a shared sink does not prove that one change closes them all.
import type { Heading } from '../model/finding.ts';
import { normalisedPath, withoutHost } from '../text/paths.ts';

export const categoryOf = ({ category, title }: Heading): string | null => category ?? title;

/** The same for every spelling of one category. */
export const categoryKey = (name: string | null): string => name?.trim().toLowerCase() || '-';

/** An endpoint's method and path, without its host or its query. */
export function exactEndpoint({ method, url }: Heading): string | null {
  const path = /^\/[^?#]*/.exec(withoutHost(url ?? ''))?.[0];
  return path ? `${method?.toUpperCase() ?? ''} ${path}`.trim() : null;
}

/**
 * A file and line or, if there is no file, an endpoint. Null for any wider place, such as a whole file or a package.
 */
export function exactPlace(heading: Heading): string | null {
  const { place } = heading;
  if (!place?.file) return exactEndpoint(heading);
  return place.line === null ? null : `${normalisedPath(place.file)}:${place.line}`;
}

const fixKeyCache = new WeakMap<Heading, string | null>();

/** Equal for the findings of one fix. Null for a finding that is a fix of its own. */
export function fixKey(heading: Heading): string | null {
  let key = fixKeyCache.get(heading);
  if (key === undefined) {
    const [category, place] = [categoryOf(heading), exactPlace(heading)];
    key = category && place && `${categoryKey(category)}\n${place}`;
    fixKeyCache.set(heading, key);
  }
  return key || null;
}
