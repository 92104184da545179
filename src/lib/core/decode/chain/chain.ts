import { sortSteps } from '../../chain/order.ts';
import { names, pick, type DecodeContext, type FieldReader } from '../reader/field-reader.ts';
import { plainKey } from '../../json/keys.ts';
import { TrackedJson } from '../reader/tracked-json.ts';
import { listOf, prose, text } from '../reader/values.ts';
import type { Chain, LooseLink } from '../../model/chain.ts';
import { isObject, type Json, type JsonObject } from '../../json/json.ts';
import { chainReader, readChainHeading, readMention } from '../common/mentions.ts';
import { leftoversOf, recordsOf } from '../reply/records.ts';
import { linkSteps, type Linking } from './links.ts';
import { findingIdNames, reference, stepIdNames, stepIn, type GivenStep } from './steps.ts';

const summaryNames = names(`
  summary description overview narrative content markdown report text detail exploitChain chain data
  result 描述`);
const impactNames = names('impact businessImpact finalImpact outcome 影响 危害');
const stepNames = names(`
  steps chainSteps attackSteps exploitSteps stages nodes vertices attackPath path exploitChain chain
  data 步骤`);
const edgeNames = names('edges links connections transitions relations relationships');
const findingListNames = names('vulIds findingIds relatedVulIds vuls findings vulnerabilities');

const fromNames = names('from source src fromId sourceId fromStep sourceStep start');
const toNames = names('to target dst toId targetId toStep targetStep end');

/** Reads an edge: `{ "from": 1, "to": 2 }`, `[1, 2]` or `"1 -> 2"`. One end, but not both, may be a list of steps. */
function edgesIn(node: TrackedJson): LooseLink[] | null {
  const endsOf = (edge: TrackedJson): (string[] | null | undefined)[] => {
    if (edge.isObject)
      return [fromNames, toNames].map((known) => pick([edge], known, listOf(reference)));
    if (edge.isList) return edge.children().map(listOf(reference));
    return (text(edge) ?? '').split(/\s*(?:-+>|→)\s*/).map((end) => (end ? [end] : null));
  };
  const ends = endsOf(node.peek());
  if (ends.length !== 2 || !ends.every(Boolean)) return null;
  if (ends.every((end) => end && end.length > 1)) return null;
  const [starts, finishes] = endsOf(node);
  const label = node.isObject ? pick([node], 'label description condition', prose) : null;
  return (starts ?? []).flatMap((from) => (finishes ?? []).map((to) => ({ from, to, label })));
}

/** A chain's steps and edges as the record gives them, before the links are resolved. */
interface GivenGraph {
  steps: GivenStep[];
  edges: LooseLink[];
  /** The steps were given one after another, and not as the nodes of a graph. */
  isList: boolean;
}

function readGivenGraph(reader: FieldReader): GivenGraph {
  const [record] = reader.records;
  const list =
    reader.field('chain.steps', stepNames, (node) =>
      node.isList && node.child('0') ? node : null,
    ) ?? (record?.isList ? record : null);
  const steps = (list?.children() ?? []).map(stepIn);
  if (steps.every(({ number }) => number !== null))
    steps.sort((a, b) => parseFloat(a.number ?? '') - parseFloat(b.number ?? ''));
  return {
    steps,
    edges: reader.field('chain.edges', edgeNames, listOf(edgesIn))?.flat() ?? [],
    isList: !/^(nodes|vertices)$/.test(plainKey(list?.key ?? '')),
  };
}

/** Links the steps, puts them in order and numbers them. */
function graphOf(given: GivenGraph, leftovers: JsonObject): Linking & Pick<Chain, 'steps'> {
  const { steps, ...linking } = linkSteps(given.steps, given.edges, given.isList, leftovers);
  const { links, looseLinks } = linking;
  const isNumbered = steps.every(({ number }) => number !== null);
  // The record's own order stands, unless it has no numbers and a link in it points back.
  const keepsOrder =
    isNumbered || looseLinks.length > 0 || links.every(({ from, to }) => from < to);
  const ordered = keepsOrder ? { steps, links } : sortSteps(steps, links);
  return {
    steps: ordered.steps.map((step, index) => {
      const { title, description, findingId, needs, prerequisites } = step;
      const number = (isNumbered && step.number) || String(index + 1);
      // If only some steps have numbers, all are numbered by position, and a differing number becomes a leftover.
      const isOverruled = step.number !== null && step.number !== number;
      const other = isOverruled ? { number: step.number, ...step.other } : step.other;
      const id = step.id ?? findingId ?? number;
      return { id, number, title, description, findingId, needs, prerequisites, other };
    }),
    ...linking,
    links: ordered.links,
  };
}

/** A chain from its own reply, its entry in the share's list, or both. The entry may be a bare id. */
export function decodeChain(
  detail: Json | undefined,
  listed: Json | undefined,
  context: DecodeContext,
): Chain {
  const records = recordsOf(detail, isObject(listed) ? listed : undefined);
  const reader = chainReader(records, context);
  const [record] = records;
  const findingId = (node: TrackedJson): string | null =>
    node.isObject ? pick([node], [...findingIdNames, ...stepIdNames], text) : text(node);
  const listedId = readMention(new TrackedJson(listed ?? null), { fields: context.fields })?.id;
  const heading = readChainHeading(reader, listedId);
  const given = readGivenGraph(reader);
  const summary =
    record && typeof record.unpacked === 'string'
      ? text(record)
      : reader.field('chain.summary', summaryNames, (node) => (node.touched ? null : prose(node)));
  const impact = reader.field('chain.impact', impactNames, prose);
  const related = reader.pick(findingListNames, listOf(findingId)) ?? [];
  // A step that names several findings may need all of them or any one, so they count only as related to the chain.
  const inSteps = given.steps.flatMap(
    ({ other }) => pick([new TrackedJson(other)], findingListNames, listOf(findingId)) ?? [],
  );
  const leftovers = Object.assign({}, ...reader.scopes.map((scope) => scope.leftovers()));
  return {
    ...heading,
    ...graphOf(given, leftovers),
    summary,
    impact,
    findingIds: [...related, ...inSteps],
    other: leftoversOf(records),
  };
}

/** Whether decoding found anything that makes a chain. */
export function isChain({ title, summary, impact, steps, findingIds }: Chain): boolean {
  return (title ?? summary ?? impact) !== null || steps.length + findingIds.length > 0;
}
