// A field's value as the text that a retest compares.
import { placeText, type Finding } from '../model/finding.ts';
import { isObject, type Json } from '../model/json.ts';
import { codeOf } from '../model/listings.ts';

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

export function flowLines({ flow }: Finding): string | null {
  return linesOf(
    flow.map((step) => [
      placeText(step),
      step.method,
      step.message,
      step.listings.length > 0 ? step.listings.map(codeOf) : step.code,
    ]),
  );
}

function pathLines(value: Json, path: string): string[] {
  if (Array.isArray(value)) return value.flatMap((item, at) => pathLines(item, `${path}[${at}]`));
  if (!isObject(value)) return [`${path}: ${value}`];
  return Object.keys(value)
    .sort()
    .flatMap((key) => pathLines(value[key] ?? null, `${path}.${key}`));
}

/** Ids and times differ in every scan, and an envelope in every reply. */
const bookkeeping =
  /^(envelope_*|asListed_*|id|uuid|timestamp)$|[a-z](Id|ID|At|Time)$|_(id|at|time)$/;

export function otherLines({ other }: Finding): string | null {
  const keys = Object.keys(other).filter((key) => !bookkeeping.test(key));
  return linesOf(keys.sort().flatMap((key) => pathLines(other[key] ?? null, key)));
}
