import { names, pick, type FieldReader } from '../reader/field-reader.ts';
import type { TrackedJson } from '../reader/tracked-json.ts';
import { leavesOf } from '../../json/json.ts';

const cweNames = names('cweId cwe cweIds cwes cweList cweNumber identifiers.cwe');

const numberNames = names('cweId cwe id value number');

const onlyIds = /^(?:(?:cwe)?[\s:_-]?0{0,3}[1-9]\d{0,4}(?:[\s,;|]+|$))+$/i;
const labelled = /(?:^|[/,;(] ?| and )cwe[\s:_-]?0*([1-9]\d{0,4})(?!\w)/gi;

const isBare = (given: string): boolean => given[0] !== '-' && onlyIds.test(given);

/** Of an object, only the id can be a bare number: the others are ranks, counts and row numbers. */
function bareIn(item: TrackedJson): string {
  const value = item.isObject ? pick([item], numberNames, (node) => node.value) : item.value;
  const given = typeof value === 'object' ? '' : String(value).trim();
  return given.length < 200 && isBare(given) ? given : '';
}

function idsIn(node: TrackedJson, named: boolean): number[] | null {
  const { value } = node;
  const usual = typeof value === 'string' && /^CWE-[1-9]\d{0,4}$/.test(value);
  if (usual) return node.take([Number(value.slice(4))]);
  const ids = new Set<number>();
  let whole = named;
  for (const item of node.peek().items()) {
    const bare = named ? bareIn(item) : '';
    // A long text may mention related weaknesses.
    const spelt = leavesOf(item.opened).flatMap((leaf) =>
      String(leaf).length > 300
        ? []
        : [...String(leaf).trim().matchAll(labelled)].map(([, id]) => id),
    );
    const isWhole = bare !== '' && !item.isObject;
    for (const id of isWhole || spelt.length === 0 ? (bare.match(/\d+/g) ?? []) : spelt)
      ids.add(Number(id));
    whole &&= isWhole;
  }
  if (ids.size === 0) return null;
  // "CWE-798: Hard-coded Credentials" says more than its number, so it stays among the leftovers.
  return whole ? node.take([...ids]) : [...ids];
}

export function readCwes(reader: FieldReader): number[] {
  return (
    reader.field('finding.cwe', cweNames, (node) => idsIn(node, true)) ??
    reader.pick('weakness weaknesses identifiers tags', (node) => idsIn(node, false)) ??
    []
  );
}
