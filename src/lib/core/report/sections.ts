import type { Messages } from '../i18n/tables.ts';
import type { ChainMention } from '../model/chain.ts';
import { unmarked } from '../model/checklist.ts';
import { whereText } from '../model/finding.ts';
import type { Entry } from '../snapshot/entries.ts';
import { batchesOf } from '../text/slices.ts';
import { chainParts } from './chain-parts.ts';
import { tallyOf } from './completeness.ts';
import type { Contents, Numbered } from './contents.ts';
import { findingParts, severitySpan } from './finding-parts.ts';
import { aboutParts, coverParts, summaryParts } from './front-parts.ts';
import { jsonParts } from './other-parts.ts';
import {
  heading,
  line,
  list,
  literal,
  notice,
  plain,
  quiet,
  type Part,
  type Span,
} from './parts.ts';
import { planParts } from './plan-parts.ts';
import {
  chainAnchor,
  chainJump,
  chainName,
  findingAnchor,
  findingJump,
  findingName,
} from './references.ts';

/** The unit that a report is written in, so that no more than one is ever held as text. */
export interface Section {
  kind: 'cover' | 'summary' | 'front' | 'contents' | 'divider' | 'finding' | 'chain';
  anchor?: string;
  parts: () => Part[];
  /** What to show if the parts can't be written. */
  fallback?: { title: string; raw: unknown };
}

const batchSize = 200;

function entryParts(
  entry: Numbered<Entry>,
  { messages, language, marks, chains }: Contents,
): Part[] {
  const { terms, report } = messages;
  const { key, finding, reason } = entry;
  const { status, note } = marks.get(key) ?? unmarked;
  const chainSpan = ({ id, title }: ChainMention): Span => {
    const chain = chains.get(id);
    return chain ? chainJump(chain, messages) : (title ?? id);
  };
  return [
    heading(3, findingName(entry, messages)),
    ...findingParts(
      finding,
      { messages, language, chainSpan },
      4,
      [
        [report.status, plain(terms.statuses[status])],
        [report.note, plain(note)],
      ],
      reason ? [report.missingBecause(report.reason(reason))] : [],
    ),
  ];
}

function contentsTable(entries: Numbered<Entry>[], { messages, marks }: Contents): Part {
  const { terms, record, report } = messages;
  const rows = entries.map((entry): Span[][] => {
    const { key, finding, state } = entry;
    const where = whereText(finding);
    const gap = state === 'withheld' ? terms.proofs.withheld : report.notRetrieved;
    return [
      [findingJump(entry, messages), ...(state === 'whole' ? [] : [' · ', quiet(gap)])],
      [severitySpan(finding.severity, messages)],
      where === null ? [] : [literal(where)],
      [terms.statuses[(marks.get(key) ?? unmarked).status]],
    ];
  });
  const header = [
    [report.finding],
    [terms.severity],
    [record.fields.location],
    [report.shortStatus],
  ];
  return { type: 'table', align: [], header, rows };
}

function* batched<T>(
  kind: Section['kind'],
  title: Part[],
  items: T[],
  partsOf: (batch: T[]) => Part[],
): Generator<Section> {
  let lead = title;
  for (const batch of batchesOf(items, batchSize)) {
    const above = lead;
    yield { kind, parts: () => [...above, ...partsOf(batch)] };
    lead = [];
  }
}

export function aboutSection(contents: Contents): Section {
  const { share, messages } = contents;
  const fallback = { title: messages.report.about, raw: [share.description, share.other] };
  return { kind: 'front', parts: () => aboutParts(contents), fallback };
}

export function* chainSections(contents: Contents): Generator<Section> {
  for (const entry of contents.chains.values())
    yield {
      kind: 'chain',
      anchor: chainAnchor(entry.number),
      parts: () => chainParts(entry, contents),
      fallback: { title: chainName(entry, contents.messages), raw: entry.raw },
    };
}

export function* sectionsOf(contents: Contents): Generator<Section> {
  const { findings, chains, messages } = contents;
  const { terms, report } = messages;
  yield { kind: 'cover', parts: () => coverParts(contents) };
  yield { kind: 'summary', parts: () => summaryParts(contents) };
  yield { kind: 'front', parts: () => planParts(contents) };
  yield* batched('front', [heading(2, report.notRetrieved)], tallyOf(contents).missing, (batch) =>
    list(
      batch.map(({ kind, id, reason }) => [
        line(`${report[kind]} `, literal(id), report.labelled('', report.reason(reason))),
      ]),
    ),
  );
  yield aboutSection(contents);
  const title = [heading(2, report.contents)];
  yield* batched('contents', title, [...findings.values()], (batch) => [
    contentsTable(batch, contents),
  ]);
  yield* batched('contents', findings.size > 0 ? [] : title, [...chains.values()], (batch) => {
    const rows = batch.map((entry) => [
      [chainJump(entry, messages), ...(entry.reason ? [' · ', quiet(report.notRetrieved)] : [])],
      [severitySpan(entry.chain.severity, messages)],
    ]);
    return [{ type: 'table', align: [], header: [[report.chain], [terms.severity]], rows }];
  });

  if (findings.size > 0) yield { kind: 'divider', parts: () => [heading(2, terms.findings)] };
  for (const entry of findings.values())
    yield {
      kind: 'finding',
      anchor: findingAnchor(entry.number),
      parts: () => entryParts(entry, contents),
      fallback: { title: findingName(entry, messages), raw: entry.raw },
    };
  if (chains.size > 0) yield { kind: 'divider', parts: () => [heading(2, terms.chains)] };
  yield* chainSections(contents);
}

/** One record that defeats a writer is shown as it was received, and costs the file nothing else. */
export function written<T>(
  { parts, fallback }: Section,
  { report }: Messages,
  write: (parts: Part[]) => T,
): T {
  try {
    return write(parts());
  } catch (error) {
    if (!fallback) throw error;
    return write([
      heading(3, fallback.title),
      notice(report.unwritable),
      ...jsonParts(fallback.raw),
    ]);
  }
}
