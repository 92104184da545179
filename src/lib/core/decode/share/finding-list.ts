import { names, type Context, type FieldReader, type Read } from '../reader/field-reader.ts';
import { plainKey } from '../../json/keys.ts';
import type { TrackedJson } from '../reader/tracked-json.ts';
import { isObject, type Json } from '../../json/json.ts';
import { hasSeverity } from '../../model/severity.ts';
import { rankOfWord } from '../common/severity.ts';
import { findingReader, partsHeld, readHeading } from '../finding/heading.ts';
import { layersOf } from '../reply/envelope.ts';
import { buriedIn, holdsGroups, isFindingList, listWords, someAre, type Buried } from './buried.ts';

const listNames = names(`${listWords} vulIds vulnIds vulIdList vulnerabilityIds findingIds`);
const pageNames = names('data items list rows records results result content nodes entries');
const singleNames = names('vul vuln vulnerability finding vulDetail vulInfo');

export interface FoundList {
  items: Json[];
  single: boolean;
  /** The objects around the list, nearest first, where its total is. */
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

function listFrom(found: Buried[]): FoundList | null {
  const [first] = found;
  if (!first) return null;
  const around = layersOf(first.list).slice(1);
  // What one group counts is its own findings.
  const pages = around.slice(around.findLastIndex((layer) => layer.isList) + 1);
  return { items: found.flatMap(({ items }) => items), single: false, pages };
}

function listIn(accept: (list: Json[]) => boolean, context: Context): Read<FoundList> {
  const direct: Read<FoundList> = (node) => {
    const list = node.opened;
    if (!Array.isArray(list) || !accept(list)) return null;
    const inGroups = holdsGroups(list, context) ? buriedIn(node, context) : null;
    // Groups with nothing in them are no findings, unless the list's name says that they are.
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
    return isMap && someAre('specific', items, context)
      ? node.take({ items, single: false, pages: [] })
      : null;
  };
}

function singleIn(reader: FieldReader, record: TrackedJson): FoundList | null {
  const one = (node: TrackedJson): FoundList =>
    node.take({ items: [node.opened], single: true, pages: [] });
  const context = { fields: reader.context.fields };
  const nested = reader.pick(singleNames, (node) =>
    someAre('named', [node.value], context) ? one(node) : null,
  );
  if (nested) return nested;
  const own = findingReader([record.peek()], context);
  const { severity, category, cwes, place, url } = readHeading(own);
  const specific = Boolean(category ?? cwes[0] ?? place ?? url) || partsHeld(own) > 0;
  const named = singleNames.some(({ path }) => path[0] === plainKey(record.key));
  const idNode = reader.pick('^vulId ^vulnId ^findingId', (node) =>
    node.value && typeof node.value !== 'object' ? node : null,
  );
  if (hasSeverity(severity) && (specific || named || idNode)) return one(record);
  return idNode && one(idNode);
}

export function hasNullList(reader: FieldReader): boolean {
  return reader.pick(listNames, (node) => node.value === null || null) ?? false;
}

/** Finds the findings. A list that holds some always wins over one that is empty. */
export function readFindingList(reader: FieldReader, record: TrackedJson): FoundList | null {
  const context = { fields: reader.context.fields };
  const filled = listIn((list) => list.length > 0, context);
  const plausible = listIn((list) => someAre('named', list, context), context);
  const empty = listIn((list) => list.length === 0, context);
  const buried = (): FoundList | null => {
    const found = buriedIn(layersOf(record).at(-1) ?? record, context);
    if (found[0]) reader.context.sources?.set('share.findings', found[0].list.path);
    return listFrom(found);
  };
  return (
    reader.field(
      'share.findings',
      listNames,
      filled,
      listIn(() => true, context),
    ) ??
    (record.isList ? plausible(record) : null) ??
    reader.field('share.findings', pageNames, plausible) ??
    singleIn(reader, record) ??
    buried() ??
    reader.field('share.findings', [...listNames, ...pageNames], empty)
  );
}
