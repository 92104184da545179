import { names, pick, type FieldReader } from '../reader/field-reader.ts';
import type { TrackedJson } from '../reader/tracked-json.ts';
import { leavesOf } from '../../json/json.ts';

const cweNames = names('cweId cwe cweIds cwes cweList cweNumber identifiers.cwe');

const numberNames = names('cweId cwe id value number');

/** A text of nothing but ids, such as `79` or `CWE-79, CWE-89`. */
const onlyIds = /^(?:(?:cwe)?[\s:_-]?0{0,3}[1-9]\d{0,4}(?:[\s,;|]+|$))+$/i;
/** An id with its `CWE` prefix, at the start of a text or after a separator, as in `external/cwe/cwe-079`. */
const labelled = /(?:^|[/,;(] ?| and )cwe[\s:_-]?0*([1-9]\d{0,4})(?!\w)/gi;

const isBare = (given: string): boolean => given[0] !== '-' && onlyIds.test(given);

/** An item's text if it is nothing but ids, or else ''. In an object, other numbers may be ranks or counts. */
function bareIn(item: TrackedJson): string {
  const value = item.isObject ? pick([item], numberNames, (node) => node.value) : item.value;
  const given = typeof value === 'object' ? '' : String(value).trim();
  return given.length < 200 && isBare(given) ? given : '';
}

/** The ids that have a `CWE` prefix. A long text is skipped, since it may mention related weaknesses. */
function labelledIn(item: TrackedJson): number[] {
  return leavesOf(item.unpacked).flatMap((leaf) => {
    const given = String(leaf);
    if (given.length > 300) return [];
    return [...given.trim().matchAll(labelled)].map(([, id]) => Number(id));
  });
}

/** A bare number counts only in a field that is named for CWEs, and not in one such as `tags`. */
function idsIn(node: TrackedJson, isCweField: boolean): number[] | null {
  const { value } = node;
  const isUsualForm = typeof value === 'string' && /^CWE-[1-9]\d{0,4}$/.test(value);
  if (isUsualForm) return node.take([Number(value.slice('CWE-'.length))]);
  const ids = new Set<number>();
  let holdsOnlyIds = isCweField;
  for (const item of node.peek().items()) {
    const bare = isCweField ? bareIn(item) : '';
    const bareIds = (bare.match(/\d+/g) ?? []).map(Number);
    const labelledIds = labelledIn(item);
    const isOnlyIds = bare !== '' && !item.isObject;
    for (const id of isOnlyIds || labelledIds.length === 0 ? bareIds : labelledIds) ids.add(id);
    holdsOnlyIds &&= isOnlyIds;
  }
  if (ids.size === 0) return null;
  // "CWE-798: Hard-coded Credentials" says more than its number, so it stays among the leftovers.
  return holdsOnlyIds ? node.take([...ids]) : [...ids];
}

export function readCwes(reader: FieldReader): number[] {
  return (
    reader.field('finding.cwe', cweNames, (node) => idsIn(node, true)) ??
    reader.pick('weakness weaknesses identifiers tags', (node) => idsIn(node, false)) ??
    []
  );
}
