import { keySet, type Context } from '../reader/field-reader.ts';
import { plainKey } from '../../json/keys.ts';
import { TrackedJson } from '../reader/tracked-json.ts';
import { isObject, type Json, type JsonObject } from '../../json/json.ts';
import { isWholeChain } from '../common/mentions.ts';
import { rankOfWord } from '../common/severity.ts';
import { findingReader, readHeading } from '../finding/heading.ts';
import { advisoryId } from '../finding/title.ts';

export const listWords = `
  vuls vulns vulnerabilities findings vulList vulnList vulnerabilityList findingList vulInfos
  vulDetails issues alerts 漏洞 漏洞列表`;
const findingLists = keySet(listWords);
export const isFindingList = ({ key }: TrackedJson): boolean => findingLists.has(plainKey(key));
/** What may look like findings, but is closed, or is about chains, the scan or its tool. */
const notFindings =
  /^(pass(e[ds]|ing)|skip|ignor|suppress|exclu|waiv|resolved|fixed|closed|history|previous|baseline|config|setting|filter|facet|legend)|^(rules|tool|errors?|logs?)$|(chains?|attackpaths?|steps|flows?|trace|notifications|stats?|statistics|thresholds)$/;
const countKey = /count$|^(total|num|value)$/;
const deepest = 8;
const sampleSize = 20;

/** How much an item looks like a finding. Each grade includes those before it. */
const grades = ['rated', 'specific', 'named'] as const;
type Grade = (typeof grades)[number];

function reaches(grade: Grade, item: Json, context: Context): boolean {
  const node = new TrackedJson(item);
  if (!node.isObject || isWholeChain(node)) return false;
  const { id, title, severity, place, cwes } = readHeading(findingReader([node], context));
  if ((id ?? title) === null && [...node.keys.keys()].some((key) => countKey.test(key)))
    return false;
  const met: Record<Grade, unknown> = {
    rated: severity.rank !== 'unknown',
    specific: title && (place?.line ?? cwes[0] ?? advisoryId.test(title)),
    named: id ?? title ?? severity.word,
  };
  return grades.slice(0, grades.indexOf(grade) + 1).some((each) => met[each]);
}

export function someAre(grade: Grade, items: Json[], context: Context): boolean {
  return items.slice(0, sampleSize).some((item) => reaches(grade, item, context));
}

/** Whether a list is of files, packages or the like, each with findings of its own. */
export function holdsGroups(items: Json[], context: Context, depth = 0): boolean {
  const sample = items.slice(0, sampleSize).map((item) => new TrackedJson(item));
  const isFinding = (item: TrackedJson): boolean => {
    const { id, title, category, severity } = readHeading(findingReader([item.peek()], context));
    return category !== null || (severity.word !== null && (id ?? title) !== null);
  };
  const isGroup = (item: TrackedJson): boolean =>
    item.children().some((child) => child.isList && isFindingList(child)) ||
    buriedIn(item, context, depth + 1).some((found) => someAre('rated', found.items, context));
  return !sample.some(isFinding) && sample.some((item) => item.isObject && isGroup(item));
}

/** What a group says of all its findings, such as their file or package. */
function factsOf(group: JsonObject): JsonObject {
  const isFact = (value: Json): boolean => typeof value !== 'object' || value === null;
  return Object.fromEntries(
    Object.entries(group).filter(
      ([, value]) => isFact(value) || (isObject(value) && Object.values(value).every(isFact)),
    ),
  );
}

/** A list's items, or the values of an object that holds nothing but findings, each under its id. */
function itemsIn(node: TrackedJson, context: Context): Json[] | null {
  const value = node.opened;
  const isNamed = isFindingList(node);
  if (Array.isArray(value))
    return someAre(isNamed ? 'named' : 'specific', value, context) ? value : null;
  const entries = Object.entries(value ?? {});
  const items = entries.flatMap(([id, item]) =>
    isObject(item) && !notFindings.test(plainKey(id)) ? { id, ...item } : [],
  );
  const isMap = items.length === entries.length && items.length > (isNamed ? 0 : 1);
  const isFinding = (item: Json): boolean => reaches('specific', item, context);
  return isMap && items.slice(0, sampleSize).every(isFinding) ? items : null;
}

export interface Buried {
  list: TrackedJson;
  items: Json[];
}

/**
 * Takes every list of findings in a part of a reply, whatever wraps it and whatever it is called.
 * A finding from a group keeps the group's own facts, as `listedUnder`.
 */
export function buriedIn(
  node: TrackedJson,
  context: Context,
  depth = 0,
  above: JsonObject = {},
): Buried[] {
  const value = node.opened;
  if (node.taken || depth > deepest || typeof value !== 'object' || value === null) return [];
  const facts = node.parent?.isList && isObject(value) ? { ...above, ...factsOf(value) } : above;
  const items = node.isList && node.touched ? null : itemsIn(node, context);
  if (items && !holdsGroups(items, context, depth)) {
    const placed = (item: Json): Json =>
      isObject(item) && Object.keys(facts).length > 0 ? { listedUnder: facts, ...item } : item;
    return node.take([{ list: node, items: items.map(placed) }]);
  }
  return node.children().flatMap((child) => {
    // A key that is a file's name or a severity says something of the findings below it.
    const isFile = /\.\w+$/.test(child.key);
    if (!isFile && notFindings.test(plainKey(child.key))) return [];
    const isRank = /^(critical|high|medium|low)/i.test(child.key) && rankOfWord(child.key);
    const fact = isFile ? 'key' : isRank && 'severity';
    return buriedIn(child, context, depth + 1, fact ? { ...facts, [fact]: child.key } : facts);
  });
}
