import { keySet, names, namesAmong, scopesOf, type Names } from '../reader/field-reader.ts';
import type { TrackedJson } from '../reader/tracked-json.ts';
import { isObject } from '../../json/json.ts';
import { severityNames } from '../common/severity.ts';
import { partKeys } from '../reply/envelope.ts';
import { categoryNames, descriptionNames, titleNames } from './title.ts';

/** Objects that only group a finding's own fields. */
export const groups = keySet(`
  attributes properties fields relationships info basicInfo meta metadata extra data detail details
  vul vuln vulnerability finding issue alert rule check advisory securityAdvisory classification
  databaseSpecific mostRecentInstance`);

const naming = [...titleNames, ...categoryNames, ...descriptionNames];
const rating = [...severityNames, ...names('level')];
const deepest = 3;

function holds(record: TrackedJson, known: Names): boolean {
  return scopesOf(record, groups).some((scope) =>
    namesAmong(known, scope.keys).some(({ path }) => {
      const value = scope.at(path)?.value ?? null;
      return value !== null && (!isObject(value) || !groups.has(path[0] ?? ''));
    }),
  );
}

/**
 * A record, and the finding inside it if it is only a wrapper, such as `{ "cursor": …, "node": … }`.
 * A wrapper has no name or severity of its own, and holds nothing else, or one object that has both.
 */
export function withWrapped(record: TrackedJson, depth = 0): TrackedJson[] {
  const value = record.opened;
  if (!isObject(value) || !Object.values(value).some(isObject) || depth === deepest)
    return [record];
  const [key = '', second] = record.keys.keys();
  const isBare = second === undefined && !partKeys.has(key);
  const isOwn = (known: Names): boolean =>
    isBare ? !groups.has(key) && namesAmong(known, record.keys).length > 0 : holds(record, known);
  if (isOwn(naming) || isOwn(rating)) return [record];
  const inner = record
    .children()
    .filter((child) => child.isObject)
    .map((child) => withWrapped(child, depth + 1))
    .filter((layers) => {
      const has = (known: Names): boolean => layers.some((layer) => holds(layer, known));
      return isBare || (has(rating) && has(naming));
    });
  return [record, ...(inner.length === 1 ? inner.flat() : [])];
}
