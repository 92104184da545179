// Finds the list of findings in a share's reply.
import { names, type DecodeContext, type FieldReader, type Read } from '../reader/field-reader.ts';
import { plainKey } from '../../json/keys.ts';
import type { TrackedJson } from '../reader/tracked-json.ts';
import { isObject, type Json } from '../../json/json.ts';
import { hasSeverity } from '../../model/severity.ts';
import { rankOfWord } from '../common/severity.ts';
import { findingReader, countSections, readHeading } from '../finding/heading.ts';
import { layersOf } from '../reply/envelope.ts';
import {
  takeNestedLists,
  holdsGroups,
  isFindingList,
  findingListWords,
  someAreFindings,
  type NestedList,
} from './nested-lists.ts';

const listNames = names(`${findingListWords} vulIds vulnIds vulIdList vulnerabilityIds findingIds`);
/** General names for a page of results. They count only if their items look like findings, or there are none. */
const pageNames = names('data items list rows records results result content nodes entries');
const singleNames = names('vul vuln vulnerability finding vulDetail vulInfo');

export interface FoundList {
  items: Json[];
  /** The share is one finding, and has no list. */
  single: boolean;
  /** The objects around the list, nearest first. One of them may hold its total. */
  pages: TrackedJson[];
}

/** `{ "high": [...], "low": [...] }` */
function bySeverity(node: TrackedJson): Json[] | null {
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

function listFrom(found: NestedList[]): FoundList | null {
  const [first] = found;
  if (!first) return null;
  const around = layersOf(first.list).slice(1);
  // Objects inside an outer list are groups, whose totals count only their own findings.
  const pages = around.slice(around.findLastIndex((layer) => layer.isList) + 1);
  return { items: found.flatMap(({ items }) => items), single: false, pages };
}

/** Reads a list that `accept` passes: an array, lists by severity, a page such as `{ items }`, or a map by id. */
function listIn(accept: (list: Json[]) => boolean, context: DecodeContext): Read<FoundList> {
  const direct: Read<FoundList> = (node) => {
    const list = node.unpacked;
    if (!Array.isArray(list) || !accept(list)) return null;
    const inGroups = holdsGroups(list, context) ? takeNestedLists(node, context) : null;
    // Groups with no findings in them are not findings themselves, unless the list has a name such as `vuls`.
    if (inGroups && (inGroups.length > 0 || !isFindingList(node))) return listFrom(inGroups);
    return listFrom(node.take([{ list: node, items: list }]));
  };
  return (node) => {
    if (!node.isObject) return direct(node);
    const grouped = bySeverity(node);
    if (grouped && accept(grouped)) return node.take({ items: grouped, single: false, pages: [] });
    for (const { path } of pageNames) {
      const inner = node.at(path);
      const found = inner && direct(inner);
      if (found) return found;
    }
    const byId = node.children();
    const items = byId.flatMap(({ key, value }) => (isObject(value) ? { id: key, ...value } : []));
    const isMap = items.length === byId.length && items.length > 1;
    return isMap && someAreFindings('specific', items, context)
      ? node.take({ items, single: false, pages: [] })
      : null;
  };
}

/** Reads a share that is one finding: under a key such as `vul`, as the record itself, or as just its id. */
function singleIn(reader: FieldReader, record: TrackedJson): FoundList | null {
  const takeSingle = (node: TrackedJson): FoundList =>
    node.take({ items: [node.unpacked], single: true, pages: [] });
  const context = { fields: reader.context.fields };
  const nested = reader.pick(singleNames, (node) =>
    someAreFindings('named', [node.value], context) ? takeSingle(node) : null,
  );
  if (nested) return nested;
  const asFinding = findingReader([record.peek()], context);
  const { severity, category, cwes, place, url } = readHeading(asFinding);
  const hasFindingFields =
    Boolean(category ?? cwes[0] ?? place ?? url) || countSections(asFinding) > 0;
  const hasFindingKey = singleNames.some(({ path }) => path[0] === plainKey(record.key));
  const idNode = reader.pick('^vulId ^vulnId ^findingId', (node) =>
    node.value && typeof node.value !== 'object' ? node : null,
  );
  // A severity alone is not enough, since a share may have an overall one.
  if (hasSeverity(severity) && (hasFindingFields || hasFindingKey || idNode))
    return takeSingle(record);
  return idNode && takeSingle(idNode);
}

export function hasNullList(reader: FieldReader): boolean {
  return reader.pick(listNames, (node) => (node.value === null ? true : null)) ?? false;
}

/** Tries the surest ways first. An empty list wins over a filled one only at the operator's own path. */
export function readFindingList(reader: FieldReader, record: TrackedJson): FoundList | null {
  const context = { fields: reader.context.fields };
  const filled = listIn((list) => list.length > 0, context);
  const plausible = listIn((list) => someAreFindings('named', list, context), context);
  const empty = listIn((list) => list.length === 0, context);
  const anyList = listIn(() => true, context);
  const byShape = (): FoundList | null => {
    const found = takeNestedLists(layersOf(record).at(-1) ?? record, context);
    if (found[0]) reader.context.sources?.set('share.findings', found[0].list.path);
    return listFrom(found);
  };
  return (
    reader.field('share.findings', listNames, filled, anyList) ??
    (record.isList ? plausible(record) : null) ??
    reader.field('share.findings', pageNames, plausible) ??
    singleIn(reader, record) ??
    byShape() ??
    reader.field('share.findings', [...listNames, ...pageNames], empty)
  );
}
