// The full report, for HTML, print and Markdown: the summary, a table of contents, the findings by fix, and the chains.
import { withoutBookkeeping } from '../fields/bookkeeping.ts';
import { digits } from '../i18n/formats.ts';
import type { ChainMention } from '../model/chain.ts';
import { markName } from '../i18n/names.ts';
import { noteOf, unmarked } from '../marks/mark.ts';
import type { JsonObject } from '../json/json.ts';
import { isNotable, tallyMarks } from '../marks/tallies.ts';
import type { FindingEntry } from '../report/entries.ts';
import { chainParts } from './chain-parts.ts';
import type { Contents, ReportFix } from './contents.ts';
import { findingParts, severitySpan } from './finding-parts.ts';
import { fixTitle, memberLine } from './fix-parts.ts';
import { aboutParts } from './front-parts.ts';
import { heading, line, list, inlineCode, plain, quiet, type Part, type Span } from './parts.ts';
import {
  chainAnchor,
  chainJump,
  chainName,
  findingAnchor,
  findingJump,
  findingName,
} from './references.ts';
import { Repeats } from './repeats.ts';
import { batched, type Section } from './sections.ts';
import { summarySections } from './summary.ts';
import type { Numbered } from './texts.ts';

const fixAnchor = ([lead]: ReportFix): string => `fix-${lead.number}`;

function entryParts(
  entry: Numbered<FindingEntry>,
  depth: number,
  repeats: Repeats,
  { messages, language, marks, chains }: Contents,
): Part[] {
  const { terms, report } = messages;
  const { key, finding, reason } = entry;
  const mark = marks.get(key) ?? unmarked;
  const chainSpan = ({ id, title }: ChainMention): Span => {
    const chain = chains.get(id);
    return chain ? chainJump(chain, messages) : (title ?? id);
  };
  const firstSeen = repeats.firstSeenFor(findingJump(entry, messages));
  return [
    heading(depth, findingName(entry, messages)),
    ...findingParts(
      finding,
      { messages, language, chainSpan, firstSeen },
      depth + 1,
      [
        [report.status, plain(isNotable(mark) ? markName(mark, terms) : null)],
        [report.note, plain(noteOf(mark))],
      ],
      reason ? [report.missingBecause(report.reason(reason))] : [],
    ),
  ];
}

/** A fix's row in the table of contents. */
function contentsRow(fix: ReportFix, { messages, marks, placeOf }: Contents): Span[][] {
  const { terms, report } = messages;
  const [lead] = fix;
  const { finding, state } = lead;
  const place = placeOf(finding);
  const whyIncomplete = state === 'withheld' ? terms.proofs.withheld : report.notRetrieved;
  const name: Span[] =
    fix.length > 1
      ? [{ type: 'jump', anchor: fixAnchor(fix), text: fixTitle(finding, fix.length, messages) }]
      : [findingJump(lead, messages), ...(state === 'whole' ? [] : [' · ', quiet(whyIncomplete)])];
  const tallies = tallyMarks(fix.map(({ key }) => marks.get(key))).map(
    (tally) => markName(tally, terms) + (fix.length > 1 ? ` ${digits(tally.count)}` : ''),
  );
  return [
    name,
    [severitySpan(finding.severity, messages)],
    place === null ? [] : [inlineCode(place)],
    [digits(fix.length)],
    [report.list(tallies) || terms.statuses.todo],
  ];
}

function* tableOfContents(contents: Contents): Generator<Section> {
  const { fixes, chains, messages } = contents;
  const { terms, record, report } = messages;
  const title = [heading(2, report.contents)];
  const names = [record.fields.fix, terms.severity, report.place, terms.findings];
  yield* batched('contents', title, fixes, (batch) => [
    {
      type: 'table',
      align: [null, null, null, 'right', null],
      header: [...names, report.shortStatus].map((name) => [name]),
      rows: batch.map((fix) => contentsRow(fix, contents)),
    },
  ]);
  yield* batched('contents', fixes.length > 0 ? [] : title, [...chains.values()], (batch) => {
    const rows = batch.map((entry) => [
      [chainJump(entry, messages), ...(entry.reason ? [' · ', quiet(report.notRetrieved)] : [])],
      [severitySpan(entry.chain.severity, messages)],
    ]);
    return [{ type: 'table', align: [], header: [[report.chain], [terms.severity]], rows }];
  });
}

/** A fix of several findings opens with a heading and a list of them. A lone finding needs neither. */
function* fixSections(fix: ReportFix, repeats: Repeats, contents: Contents): Generator<Section> {
  const { messages, marks, placeOf } = contents;
  const { terms, report } = messages;
  const [{ finding }] = fix;
  if (fix.length > 1) {
    const name = report.at(fixTitle(finding, fix.length, messages), placeOf(finding) ?? '');
    const title = heading(3, report.aside(name, terms.findingCount(fix.length)));
    const lineOf = (entry: Numbered<FindingEntry>): Part[] => {
      const jump: Span = { type: 'jump', anchor: findingAnchor(entry.number), text: entry.shortId };
      return [memberLine(jump, entry, marks, messages)];
    };
    yield* batched('fix', [title], fix, (batch) => list(batch.map(lineOf)), fixAnchor(fix));
  }
  for (const entry of fix)
    yield {
      kind: 'finding',
      anchor: findingAnchor(entry.number),
      parts: () => entryParts(entry, fix.length > 1 ? 4 : 3, repeats, contents),
      fallback: { title: findingName(entry, messages), raw: () => entry.raw },
    };
}

export function aboutSection(contents: Contents, other: JsonObject): Section {
  const { share, messages } = contents;
  const fallback = { title: messages.report.about, raw: () => [share.description, other] };
  return { kind: 'front', parts: () => aboutParts(contents, other), fallback };
}

export function* chainSections(contents: Contents): Generator<Section> {
  for (const entry of contents.chains.values())
    yield {
      kind: 'chain',
      anchor: chainAnchor(entry.number),
      parts: () => chainParts(entry, contents),
      fallback: { title: chainName(entry, contents.messages), raw: () => entry.raw },
    };
}

/** The sections must be written in order, since a later one may refer to what an earlier one printed. */
export function* fullReport(contents: Contents): Generator<Section> {
  const { fixes, chains, messages } = contents;
  const { terms, report } = messages;
  yield* summarySections(contents);
  yield* batched('front', [heading(2, report.notRetrieved)], contents.tally.missing, (batch) =>
    list(
      batch.map(({ kind, id, reason }) => [
        line(`${report[kind]} `, inlineCode(id), report.labelled('', report.reason(reason))),
      ]),
    ),
  );
  yield aboutSection(contents, withoutBookkeeping(contents.share.other));
  yield* tableOfContents(contents);

  if (fixes.length > 0) yield { kind: 'divider', parts: () => [heading(2, terms.findings)] };
  const repeats = new Repeats();
  for (const fix of fixes) yield* fixSections(fix, repeats, contents);
  if (chains.size > 0) yield { kind: 'divider', parts: () => [heading(2, terms.chains)] };
  yield* chainSections(contents);
}
