// Finds lists of findings by their shape, for a reply in which no known name leads to one.
import { keySet, type DecodeContext } from '../reader/field-reader.ts';
import { plainKey } from '../../json/keys.ts';
import { TrackedJson } from '../reader/tracked-json.ts';
import { isObject, type Json, type JsonObject } from '../../json/json.ts';
import { isWholeChain } from '../common/mentions.ts';
import { rankOfWord } from '../common/severity.ts';
import { findingReader, readHeading } from '../finding/heading.ts';
import { advisoryId } from '../finding/title.ts';

export const findingListWords = `
  vuls vulns vulnerabilities findings vulList vulnList vulnerabilityList findingList vulInfos
  vulDetails issues alerts 漏洞 漏洞列表`;
const findingLists = keySet(findingListWords);
export const isFindingList = ({ key }: TrackedJson): boolean => findingLists.has(plainKey(key));
/** Keys of lists that may look like findings, but hold passed or closed items, chains, or data about the scan. */
const notFindings =
  /^(pass(e[ds]|ing)|skip|ignor|suppress|exclu|waiv|resolved|fixed|closed|history|previous|baseline|config|setting|filter|facet|legend)|^(rules|tool|errors?|logs?)$|(chains?|attackpaths?|steps|flows?|trace|notifications|stats?|statistics|thresholds)$/;
const countKey = /count$|^(total|num|value)$/;
const maxDepth = 8;
/** How many items of a list are examined. */
const sampleSize = 20;

/** What an item needs in order to pass for a finding. Each test also accepts what the stricter ones above it do. */
type FindingTest =
  // A severity that has a rank.
  | 'rated'
  // A title with a line or a CWE, or an advisory's id as the title.
  | 'specific'
  // Any id, title or severity.
  | 'named';

function passes(test: FindingTest, item: Json, context: DecodeContext): boolean {
  const node = new TrackedJson(item);
  if (!node.isObject || isWholeChain(node)) return false;
  const { id, title, severity, place, cwes } = readHeading(findingReader([node], context));
  // `{ "severity": "high", "count": 3 }` is a statistic.
  if ((id ?? title) === null && [...node.keys.keys()].some((key) => countKey.test(key)))
    return false;
  if (severity.rank !== 'unknown') return true;
  if (test === 'rated') return false;
  if (title && (place?.line ?? cwes[0] ?? advisoryId.test(title))) return true;
  return test === 'named' && Boolean(id ?? title ?? severity.word);
}

export function someAreFindings(test: FindingTest, items: Json[], context: DecodeContext): boolean {
  return items.slice(0, sampleSize).some((item) => passes(test, item, context));
}

/** Whether a list is of files, packages or the like, each with findings of its own. */
export function holdsGroups(items: Json[], context: DecodeContext, depth = 0): boolean {
  const sample = items.slice(0, sampleSize).map((item) => new TrackedJson(item));
  const isFinding = (item: TrackedJson): boolean => {
    const { id, title, category, severity } = readHeading(findingReader([item.peek()], context));
    return category !== null || (severity.word !== null && (id ?? title) !== null);
  };
  const isGroup = (item: TrackedJson): boolean =>
    item.children().some((child) => child.isList && isFindingList(child)) ||
    takeNestedLists(item, context, depth + 1).some((found) =>
      someAreFindings('rated', found.items, context),
    );
  return !sample.some(isFinding) && sample.some((item) => item.isObject && isGroup(item));
}

/** A group's simple fields, such as its file or package, which apply to all of its findings. */
function factsOf(group: JsonObject): JsonObject {
  const isFact = (value: Json): boolean => typeof value !== 'object' || value === null;
  return Object.fromEntries(
    Object.entries(group).filter(
      ([, value]) => isFact(value) || (isObject(value) && Object.values(value).every(isFact)),
    ),
  );
}

/** The findings in a node: a list's items, or the values of an object that maps ids to findings. */
function itemsIn(node: TrackedJson, context: DecodeContext): Json[] | null {
  const value = node.unpacked;
  const hasListName = isFindingList(node);
  if (Array.isArray(value))
    return someAreFindings(hasListName ? 'named' : 'specific', value, context) ? value : null;
  const entries = Object.entries(value ?? {});
  const items = entries.flatMap(([id, item]) =>
    isObject(item) && !notFindings.test(plainKey(id)) ? { id, ...item } : [],
  );
  const isMap = items.length === entries.length && items.length > (hasListName ? 0 : 1);
  const isFinding = (item: Json): boolean => passes('specific', item, context);
  return isMap && items.slice(0, sampleSize).every(isFinding) ? items : null;
}

export interface NestedList {
  list: TrackedJson;
  items: Json[];
}

/**
 * Takes every list of findings at or below a node, whatever it is called. A finding that is listed under a group,
 * such as a file or a package, gets the group's fields as `listedUnder`.
 */
export function takeNestedLists(
  node: TrackedJson,
  context: DecodeContext,
  depth = 0,
  above: JsonObject = {},
): NestedList[] {
  const value = node.unpacked;
  if (node.taken || depth > maxDepth || typeof value !== 'object' || value === null) return [];
  const facts = node.parent?.isList && isObject(value) ? { ...above, ...factsOf(value) } : above;
  const items = node.isList && node.touched ? null : itemsIn(node, context);
  if (items && !holdsGroups(items, context, depth)) {
    const withFacts = (item: Json): Json =>
      isObject(item) && Object.keys(facts).length > 0 ? { listedUnder: facts, ...item } : item;
    return node.take([{ list: node, items: items.map(withFacts) }]);
  }
  return node.children().flatMap((child) => {
    // A key that is a file's name or a severity applies to the findings below it.
    const { key } = child;
    const search = (childFacts: JsonObject): NestedList[] =>
      takeNestedLists(child, context, depth + 1, childFacts);
    if (/\.\w+$/.test(key)) return search({ ...facts, key });
    if (notFindings.test(plainKey(key))) return [];
    const isRank = /^(critical|high|medium|low)/i.test(key) && rankOfWord(key);
    return search(isRank ? { ...facts, severity: key } : facts);
  });
}
