import { inOrder } from '../chain/order.ts';
import type { Chain, Link, Step } from '../model/chain.ts';
import { isObject, type Json } from '../model/json.ts';
import { readChainHeading, readingOfChain } from './mentions.ts';
import { plainKey, type Node } from './node.ts';
import { names, pick, type Context, type Reading } from './reading.ts';
import { leftoversOf, recordsOf } from './sources.ts';
import { held, listOf, matching, prose, text } from './values.ts';

const summaryNames = names(`
  summary description overview narrative content markdown report text detail exploitChain chain data
  result 描述`);
const impactNames = names('impact businessImpact finalImpact outcome 影响 危害');
const stepNames = names(`
  steps chainSteps attackSteps exploitSteps stages nodes vertices attackPath path exploitChain chain
  data 步骤`);
const edgeNames = names('edges links connections transitions relations');
const findingListNames = names('vulIds findingIds relatedVulIds vuls findings vulnerabilities');

const inStep = {
  id: names('id stepId nodeId key'),
  title: names('title name label action category stepName 标题'),
  description: names('description desc detail details summary content text 描述'),
  finding: names('vulId vulnId findingId vulnerabilityId vul.vulId vul.id finding.id relatedVulId'),
  needs: names('join operator gate logic requires type'),
  order: names('order stepNumber stepNo step index seq sequence'),
  next: names('next nextSteps leadsTo children'),
  previous: names('dependsOn prerequisites previous parents requires'),
};
const inEdge = {
  from: names('from source src fromId sourceId start 0'),
  to: names('to target dst toId targetId end 1'),
  label: names('label description condition'),
};

interface Edge {
  from: string;
  to: string;
  label: string | null;
}

const joinWord = /^(and|all|or|any)$/i;
const ids = listOf(text);

function stepIn(node: Node, index: number): Omit<Step, 'other'> {
  const scopes = node.isObject
    ? [node, ...node.children().filter(({ key }) => key === 'data')]
    : [];
  const findingId = pick(scopes, inStep.finding, text);
  const title = pick(scopes, inStep.title, held(text));
  const join = pick(scopes, inStep.needs, matching(joinWord)) ?? title?.match(/^(AND|OR)$/)?.[0];
  return {
    id: pick(scopes, inStep.id, text) ?? findingId ?? String(index + 1),
    title,
    description: node.isObject ? pick(scopes, inStep.description, prose) : text(node),
    findingId,
    needs: join ? (/^a(nd|ll)/i.test(join) ? 'all' : 'any') : null,
    missing: false,
  };
}

function edgeIn(node: Node): Edge | null {
  const ends = (edge: Node): (string | null)[] =>
    [inEdge.from, inEdge.to].map((known) => pick([edge], known, text));
  if (ends(node.peek()).includes(null)) return null;
  const [from, to] = ends(node);
  return from && to ? { from, to, label: pick([node], inEdge.label, prose) } : null;
}

/** Steps that number themselves are read in that order. */
function sorted(nodes: Node[]): Node[] {
  const orderOf = (node: Node): number =>
    Number(pick([node], inStep.order, (order) => text(order.peek())) ?? NaN);
  return nodes.every((node) => Number.isFinite(orderOf(node)))
    ? [...nodes].sort((a, b) => orderOf(a) - orderOf(b))
    : nodes;
}

function readGraph(reading: Reading): Pick<Chain, 'steps' | 'links'> {
  const [record] = reading.records;
  const list =
    reading.field('chain.steps', stepNames, (node) =>
      node.isList && node.child('0') ? node : null,
    ) ?? (record?.isList ? record : null);
  const edges = reading.field('chain.edges', edgeNames, listOf(edgeIn)) ?? [];
  const steps = sorted(list?.children() ?? []).map((node, index): Step => {
    const step = stepIn(node, index);
    for (const to of pick([node], inStep.next, ids) ?? [])
      edges.push({ from: step.id, to, label: null });
    for (const from of pick([node], inStep.previous, ids) ?? [])
      edges.push({ from, to: step.id, label: null });
    return node.take({ ...step, other: node.leftovers() });
  });

  const indexes = new Map(steps.map(({ id }, index) => [id, index] as const).reverse());
  const indexOf = (id: string): number => {
    const blank = { title: null, description: null, findingId: null, needs: null, other: {} };
    const index = indexes.get(id) ?? steps.push({ ...blank, id, missing: true }) - 1;
    indexes.set(id, index);
    return index;
  };
  // Steps follow one another. Nodes with no edges say nothing of how they connect.
  const isSequence = edges.length === 0 && !/^(nodes|vertices)$/.test(plainKey(list?.key ?? ''));
  const links: Link[] = isSequence
    ? steps.slice(1).map((_, from) => ({ from, to: from + 1, label: null }))
    : edges.map(({ from, to, label }) => ({ from: indexOf(from), to: indexOf(to), label }));
  return inOrder(steps, links);
}

/** A chain from its own reply, its record in the share's list, or both. */
export function decodeChain(
  detail: Json | undefined,
  listed: Json | undefined,
  context: Context,
): Chain {
  // A list that gives only the id adds nothing.
  const records = recordsOf(detail, isObject(listed) ? listed : undefined);
  const reading = readingOfChain(records, context);
  const [record] = records;
  const findingId = (node: Node): string | null =>
    node.isObject ? pick([node], [...inStep.finding, ...inStep.id], text) : text(node);
  return {
    ...readChainHeading(reading),
    ...readGraph(reading),
    summary:
      record && typeof record.opened === 'string'
        ? text(record)
        : reading.field('chain.summary', summaryNames, (node) =>
            node.touched ? null : prose(node),
          ),
    impact: reading.field('chain.impact', impactNames, prose),
    findingIds: reading.pick(findingListNames, listOf(findingId)) ?? [],
    other: leftoversOf(records),
  };
}

export function isChain({ title, summary, impact, steps, findingIds }: Chain): boolean {
  return (title ?? summary ?? impact) !== null || steps.length + findingIds.length > 0;
}
