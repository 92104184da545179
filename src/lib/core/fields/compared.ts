// A field's value as the text that a retest compares. Code moves between scans, so line numbers are left out.
import { unpackJson } from '../json/parse.ts';
import { routeText, type Finding, type Heading } from '../model/finding.ts';
import { isObject, type Json, type JsonObject } from '../json/json.ts';
import { codeOf } from '../listings/listings.ts';
import { normalisedPath } from '../text/paths.ts';
import { exactEndpoint } from '../plan/fix-key.ts';

/** Every string, number and boolean in a value, one to a line. */
export function linesOf(value: unknown): string | null {
  if (value === null || value === undefined) return null;
  if (typeof value !== 'object') return String(value);
  return (
    Object.values(value)
      .flatMap((member) => linesOf(member) ?? [])
      .join('\n') || null
  );
}

/** The endpoint with its query's names, which say which input is meant, but not the values, which are test payloads. */
export function stableEndpoint(heading: Heading): string | null {
  const path = exactEndpoint(heading);
  if (path === null) return routeText(heading);
  const query = /\?[^#]*/.exec(heading.url ?? '')?.[0];
  const names = new Set(new URLSearchParams(query).keys());
  return names.size > 0 ? `${path}?${[...names].sort().join('&')}` : path;
}

export const stableFile = ({ place, location }: Heading): string | null =>
  place?.file ? normalisedPath(place.file) : location;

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

/** Keys whose values differ in every scan or every reply. */
const volatileKeys = [
  // The decoder's own keys, for what wrapped a reply and for the list's version of a record.
  /^(envelope|asListed)_*$/,
  // Ids and times, in snake case and in camel case.
  /(^|_)(ids?|uuid|guid|at|time|timestamp|date|seen)$/i,
  /[a-z\d](Ids?|IDs?|Uuid|At|Time|Timestamp|Date|Seen)$/,
];
const isLineNumber = (key: string, value: Json | undefined): boolean =>
  /lines?_?(no|number)?$/i.test(key) && /^[\d,-]+$/.test(String(value));
const isVolatile = (key: string, value: Json | undefined): boolean =>
  volatileKeys.some((pattern) => pattern.test(key)) || isLineNumber(key, value);

/** A line such as `request.headers[0]: text` for each leaf of a value, with the keys sorted. */
function pathLines(given: Json, path: string): string[] {
  const value = unpackJson(given);
  if (Array.isArray(value)) return value.flatMap((item, at) => pathLines(item, `${path}[${at}]`));
  if (!isObject(value)) return [`${path}: ${value}`];
  return Object.keys(value)
    .filter((key) => !isVolatile(key, value[key]))
    .sort()
    .flatMap((key) => pathLines(value[key] ?? null, path ? `${path}.${key}` : key));
}

export const otherLines = (other: JsonObject): string | null => linesOf(pathLines(other, ''));
