// The printed retest, as the sections of a document.
import { severitySpan, severityText } from '../document/finding-parts.ts';
import {
  caption,
  exact,
  facts,
  heading,
  joined,
  line,
  inlineCode,
  notice,
  plain,
  quiet,
  strong,
  type Part,
  type Span,
} from '../document/parts.ts';
import { chainName } from '../document/references.ts';
import { batched, type Section } from '../document/sections.ts';
import { countsTable } from '../document/summary-parts.ts';
import { digits } from '../i18n/formats.ts';
import { findingTitle, markName, shareTitle } from '../i18n/names.ts';
import { noteOf } from '../marks/mark.ts';
import { fileText, routeText } from '../model/finding.ts';
import { isNotable } from '../marks/tallies.ts';
import { briefFile } from '../text/paths.ts';
import type { RetestContents } from './contents.ts';
import {
  firstSeenText,
  isSummaryOnly,
  sourceText,
  type RetestChain,
  type RetestMessages,
} from './result.ts';
import type { RetestRow } from './rows.ts';

/** Puts each span on a line of its own, leaving out the nulls. */
const lines = (spans: (Span | null)[]): Span[] =>
  spans
    .flatMap((span) => span ?? [])
    .flatMap((span, at): Span[] => (at > 0 ? [{ type: 'break' }, span] : [span]));

function findingCells(row: RetestRow, { messages, language }: RetestContents): Span[][] {
  const { terms, record, report, retest: t } = messages;
  const { entry, before, isDoubtful, why, changes, mark } = row;
  const { finding, shortId } = entry;
  const [file, route] = [fileText(finding), routeText(finding)];
  const changed = changes.map(({ field }) =>
    field === 'severity' && before
      ? report.aside(terms.severity, t.was(severityText(before.finding.severity, messages)))
      : record.fields[field],
  );
  const isOnlyPossible = Boolean(why) && !isDoubtful;
  const formerIdText = isOnlyPossible ? t.perhaps : t.was;
  const formerId =
    before && before.shortId !== shortId ? quiet(formerIdText(before.shortId)) : null;
  // The mark gets a label, because a bare "Fixed" would read as the retest's own verdict.
  const status = mark && isNotable(mark) && markName(mark, terms);
  const marked = [status && report.labelled(report.shortStatus, status), noteOf(mark)];
  return [
    lines([findingTitle(finding, terms)]).concat(
      { type: 'break' },
      joined([inlineCode(shortId), formerId], ' · '),
    ),
    [severitySpan(finding.severity, messages)],
    lines([
      file === null ? null : inlineCode(finding.place ? briefFile(file) : file),
      route === null ? null : inlineCode(route),
      finding.withheld ? quiet(terms.proofs.withheld) : null,
    ]),
    lines([
      isDoubtful ? strong(t.doubtful) : null,
      why ? quiet(why) : null,
      isSummaryOnly(row) && !finding.withheld ? t.summaryOnly : null,
      changed.length > 0 ? report.labelled(t.changed, report.list(changed)) : null,
      marked.filter(Boolean).join(terms.colon) || null,
      quiet(firstSeenText(row, t, language)),
    ]),
  ];
}

function chainCells(chain: RetestChain, messages: RetestMessages): Span[][] {
  const { report, retest: t } = messages;
  const { entry, outcome, isDoubtful, changes } = chain;
  return [
    [chainName(entry, messages)],
    [severitySpan(entry.chain.severity, messages)],
    [outcome],
    lines([
      isDoubtful ? strong(t.doubtful) : null,
      changes.length > 0 ? report.labelled(t.changed, report.list(changes)) : null,
      entry.reason && report.notRetrieved,
    ]),
  ];
}

const table = (names: string[], rows: Span[][][]): Part[] => [
  { type: 'table', align: [], header: names.map((name) => [name]), rows },
];

export function* retestReport(contents: RetestContents): Generator<Section> {
  const { scans, result, messages, language } = contents;
  const { earlier, later } = scans;
  const { terms, report, retest: t } = messages;
  const { headline, counts, changed, warnings, doubts, groups, chains } = result;
  const cover = [
    heading(1, shareTitle(later.share, terms)),
    caption(t.title),
    ...(contents.notice ? [notice(contents.notice)] : []),
    ...facts(
      [t.older, earlier.flatMap((scan) => plain(sourceText(scan, messages, language)))],
      [t.newer, plain(sourceText(later, messages, language))],
      [report.service, exact(later.snapshot.service)],
    ),
    ...(contents.isUnmasked ? [] : [caption(report.masked)]),
  ];
  yield { kind: 'cover', parts: () => cover };
  yield {
    kind: 'front',
    parts: () => [
      heading(2, headline),
      ...warnings.map(notice),
      countsTable(t.outcome, counts, messages),
      line(report.sentences([changed, doubts].flatMap((sentence) => sentence ?? []))),
    ],
  };
  const chainHeader = [report.chain, terms.severity, t.outcome, t.remarks];
  const chainSections = batched('retest', [heading(2, terms.chains)], chains, (batch) =>
    table(
      chainHeader,
      batch.map((chain) => chainCells(chain, messages)),
    ),
  );
  for (const { name, title, hint, rows } of groups) {
    // The chains go before the long list of findings that are still present. `chainSections` is a generator, so it
    // yields here or after the loop, never both.
    if (name === 'present') yield* chainSections;
    const above = [
      heading(2, report.aside(title, digits(rows.length))),
      ...(hint ? [caption(hint)] : []),
    ];
    yield* batched('retest', above, rows, (batch) =>
      table(
        [report.finding, terms.severity, report.place, t.remarks],
        batch.map((row) => findingCells(row, contents)),
      ),
    );
  }
  yield* chainSections;
}
