// A field's value as the text that a retest compares. Lines move, so no line's number is part of it.
import { expand } from '../json/parse.ts';
import { routeText, type Finding, type Heading } from '../model/finding.ts';
import { isObject, type Json, type JsonObject } from '../json/json.ts';
import { codeOf } from '../listings/listings.ts';
import { plainPath } from '../text/paths.ts';
import { exactEndpoint } from '../plan/fix-key.ts';

/** The texts in a value, one to a line. */
export function linesOf(value: unknown): string | null {
  if (value === null || value === undefined) return null;
  if (typeof value !== 'object') return String(value);
  return (
    Object.values(value)
      .flatMap((part) => linesOf(part) ?? [])
      .join('\n') || null
  );
}

/** A query's values are a test's payloads, but its names say which input is meant. */
export function steadyEndpoint(heading: Heading): string | null {
  const path = exactEndpoint(heading);
  if (path === null) return routeText(heading);
  const names = new Set(new URLSearchParams(/\?[^#]*/.exec(heading.url ?? '')?.[0]).keys());
  return names.size > 0 ? `${path}?${[...names].sort().join('&')}` : path;
}

export const steadyFile = ({ place, location }: Heading): string | null =>
  place?.file ? plainPath(place.file) : location;

export function flowLines({ flow }: Finding): string | null {
  return linesOf(
    flow.map((step) => [
      step.file,
      step.method,
      step.message,
      step.listings.length > 0 ? step.listings.map(codeOf) : step.code,
    ]),
  );
}

/** Ids, times and line numbers differ in every scan, and an envelope in every reply. */
const bookkeeping = [
  /^(envelope|asListed)_*$/,
  /(^|_)(ids?|uuid|guid|at|time|timestamp|date|seen)$/i,
  /[a-z\d](Ids?|IDs?|Uuid|At|Time|Timestamp|Date|Seen)$/,
];
const isBookkeeping = (key: string, value: Json | undefined): boolean =>
  bookkeeping.some((pattern) => pattern.test(key)) ||
  (/lines?_?(no|number)?$/i.test(key) && /^[\d,-]+$/.test(String(value)));

function pathLines(given: Json, path: string): string[] {
  const value = expand(given);
  if (Array.isArray(value)) return value.flatMap((item, at) => pathLines(item, `${path}[${at}]`));
  if (!isObject(value)) return [`${path}: ${value}`];
  return Object.keys(value)
    .filter((key) => !isBookkeeping(key, value[key]))
    .sort()
    .flatMap((key) => pathLines(value[key] ?? null, path ? `${path}.${key}` : key));
}

export const otherLines = (other: JsonObject): string | null => linesOf(pathLines(other, ''));
