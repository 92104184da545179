import { keySet, names, namesAmong, scopesOf, type Names } from '../reader/field-reader.ts';
import type { TrackedJson } from '../reader/tracked-json.ts';
import { isObject } from '../../json/json.ts';
import { severityNames } from '../common/severity.ts';
import { sectionKeys } from '../reply/envelope.ts';
import { categoryNames, descriptionNames, titleNames } from './title.ts';

/** Objects that only group a finding's own fields. */
export const groups = keySet(`
  attributes properties fields relationships info basicInfo meta metadata extra data detail details
  vul vuln vulnerability finding issue alert rule check advisory securityAdvisory classification
  databaseSpecific mostRecentInstance`);

const describingNames = [...titleNames, ...categoryNames, ...descriptionNames];
const ratingNames = [...severityNames, ...names('level')];
const maxWrappers = 3;

/** Whether the record has a value under one of the names. A grouping object, such as `details`, is not a value. */
function holds(record: TrackedJson, known: Names): boolean {
  return scopesOf(record, groups).some((scope) =>
    namesAmong(known, scope.keys).some(({ path }) => {
      const value = scope.at(path)?.value ?? null;
      return value !== null && (!isObject(value) || !groups.has(path[0] ?? ''));
    }),
  );
}

/**
 * The record, followed by the finding inside it if the record is only a wrapper, such as `{ "cursor": …, "node": … }`.
 * A wrapper has no title or severity of its own. It has either a single key, or exactly one child that has both.
 */
export function withWrapped(record: TrackedJson, depth = 0): TrackedJson[] {
  const value = record.unpacked;
  if (!isObject(value) || !Object.values(value).some(isObject) || depth === maxWrappers)
    return [record];
  const [key = '', secondKey] = record.keys.keys();
  const hasSingleKey = secondKey === undefined && !sectionKeys.has(key);
  const hasOwn = (known: Names): boolean =>
    hasSingleKey
      ? !groups.has(key) && namesAmong(known, record.keys).length > 0
      : holds(record, known);
  if (hasOwn(describingNames) || hasOwn(ratingNames)) return [record];
  const inner = record
    .children()
    .filter((child) => child.isObject)
    .map((child) => withWrapped(child, depth + 1))
    .filter((layers) => {
      const has = (known: Names): boolean => layers.some((layer) => holds(layer, known));
      return hasSingleKey || (has(ratingNames) && has(describingNames));
    });
  return [record, ...(inner.length === 1 ? inner.flat() : [])];
}
