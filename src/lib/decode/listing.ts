import { isObject, type Json } from '../model/json.ts';
import { noSeverity } from '../model/severity.ts';
import { partsHeld, readHeading, readingOfFinding } from './heading.ts';
import { Node, plainKey } from './node.ts';
import { names, type Context, type Read, type Reading } from './reading.ts';
import { rankOfWord } from './severity.ts';

const listNames = names(`
  vuls vulns vulnerabilities findings vulList vulnList vulnerabilityList findingList vulInfos
  vulDetails issues alerts 漏洞 漏洞列表 vulIds vulnIds vulIdList vulnerabilityIds findingIds`);
const pageNames = names('data items list rows records results result content nodes entries');
const singleNames = names('vul vuln vulnerability finding vulDetail vulInfo');
const singleIdNames = names('^vulId ^vulnId ^findingId');

export interface Listing {
  items: Json[];
  single: boolean;
  /** The object that holds the list, where its total is. */
  page: Node | null;
}

function looksLikeFindings(list: Json[], context: Context, strictly: boolean): boolean {
  return list.slice(0, 20).some((item) => {
    const node = new Node(item);
    if (!node.isObject) return false;
    const { id, title, severity } = readHeading(readingOfFinding([node], context));
    return strictly ? severity.rank !== 'unknown' : (id ?? title ?? severity.word) !== null;
  });
}

/** `{ "high": [...], "low": [...] }` */
function bySeverity(node: Node): Json[] | null {
  const groups = node.children();
  if (!groups.length || !groups.every((group) => group.isList && rankOfWord(group.key)))
    return null;
  return groups.flatMap((group) =>
    group.children().map(({ value }) => ({
      severity: group.key,
      ...(isObject(value) ? value : { vulId: value }),
    })),
  );
}

function listIn(accept: (list: Json[]) => boolean, context: Context): Read<Listing> {
  const direct: Read<Listing> = (node) => {
    const list = node.opened;
    return Array.isArray(list) && accept(list)
      ? node.take({ items: list, single: false, page: node.parent })
      : null;
  };
  return (node) => {
    if (!node.isObject) return direct(node);
    const grouped = bySeverity(node);
    if (grouped && accept(grouped)) return node.take({ items: grouped, single: false, page: null });
    for (const { path } of pageNames) {
      const inner = node.at(path);
      const found = inner && direct(inner);
      if (found) return found;
    }
    const byId = node.children();
    const items = byId.flatMap(({ key, value }) => (isObject(value) ? { id: key, ...value } : []));
    const isMap = items.length === byId.length && items.length > 1;
    return isMap && looksLikeFindings(items, context, true)
      ? node.take({ items, single: false, page: null })
      : null;
  };
}

function singleIn(reading: Reading, record: Node): Listing | null {
  const one = (node: Node): Listing =>
    node.take({ items: [node.opened], single: true, page: null });
  const context = { fields: reading.context.fields };
  const nested = reading.pick(singleNames, (node) =>
    looksLikeFindings([node.value], context, false) ? one(node) : null,
  );
  if (nested) return nested;
  const own = readingOfFinding([record.peek()], context);
  const { severity, category, cwes, place, url } = readHeading(own);
  const specific = Boolean(category ?? cwes[0] ?? place ?? url) || partsHeld(own) > 0;
  const named = singleNames.some(({ path }) => path[0] === plainKey(record.key));
  const idNode = reading.pick(singleIdNames, (node) =>
    node.value && typeof node.value !== 'object' ? node : null,
  );
  if (severity !== noSeverity && (specific || named || idNode)) return one(record);
  return idNode && one(idNode);
}

export function hasNullList(reading: Reading): boolean {
  return reading.pick(listNames, (node) => node.value === null || null) ?? false;
}

/** Finds the findings. A list that holds some always wins over one that is empty. */
export function readListing(reading: Reading, record: Node): Listing | null {
  const context = { fields: reading.context.fields };
  const filled = listIn((list) => list.length > 0, context);
  const plausible = listIn((list) => looksLikeFindings(list, context, false), context);
  const certain = listIn((list) => looksLikeFindings(list, context, true), context);
  const empty = listIn((list) => list.length === 0, context);
  const anyName = reading.scopes.flatMap((scope) =>
    [...scope.keys.keys()].map((key) => ({ path: [key], topOnly: false })),
  );
  return (
    reading.field(
      'share.findings',
      listNames,
      filled,
      listIn(() => true, context),
    ) ??
    (record.isList ? plausible(record) : null) ??
    reading.field('share.findings', pageNames, plausible) ??
    singleIn(reading, record) ??
    reading.field('share.findings', anyName, certain) ??
    reading.field('share.findings', [...listNames, ...pageNames], empty)
  );
}
