import { leavesOf } from '../model/json.ts';
import type { Node } from './node.ts';
import { names, type Reading } from './reading.ts';

const cweNames = names('cweId cwe cweIds cwes cweList cweNumber identifiers.cwe');
const listsOfAnything = names('weakness weaknesses identifiers tags');

const onlyIds = /^(?:(?:cwe)?[\s:_-]?[1-9]\d{0,4}(?:[\s,;|]+|$))+$/i;

function idsIn(node: Node, named: boolean): number[] | null {
  const ids = new Set<number>();
  let whole = true;
  for (const leaf of leavesOf(node.opened)) {
    const given = String(leaf).trim();
    const bare = named && given.length < 200 && given[0] !== '-' && onlyIds.test(given);
    const pattern = bare ? /(\d+)/g : /(?:^|[/,;] ?)cwe[\s:_-]?0*([1-9]\d{0,4})\b/gi;
    for (const [, id] of given.matchAll(pattern)) ids.add(Number(id));
    whole &&= bare;
  }
  if (ids.size === 0) return null;
  // "CWE-798: Hard-coded Credentials" says more than its number, so it stays among the leftovers.
  return whole ? node.take([...ids]) : [...ids];
}

export function readCwes(reading: Reading): number[] {
  return (
    reading.field('finding.cwe', cweNames, (node) => idsIn(node, true)) ??
    reading.pick(listsOfAnything, (node) => idsIn(node, false)) ??
    []
  );
}
