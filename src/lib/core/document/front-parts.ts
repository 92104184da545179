// A report's front matter: its cover, the overview of its findings, where it came from, and the share's own fields.
import { digits } from '../i18n/formats.ts';
import { closedText, shareTitle } from '../i18n/names.ts';
import type { JsonObject } from '../json/json.ts';
import { ranks } from '../model/severity.ts';
import { isPartial } from '../model/share.ts';
import { headlineOf, rankCountText } from '../plan/headline.ts';
import { meaningText, nextStepOf } from '../plan/opening.ts';
import { lacksVersion } from '../project/tested-version.ts';
import { completenessOf, emptySentences, filterText, partialSentences } from './completeness.ts';
import type { Contents } from './contents.ts';
import { instantParts, momentParts } from './finding-parts.ts';
import { otherParts } from './other-parts.ts';
import {
  caption,
  exact,
  facts,
  heading,
  line,
  notice,
  plain,
  prose,
  strong,
  withTitle,
  type Part,
  type Span,
} from './parts.ts';

export function coverParts({ share, language, messages, ...options }: Contents): Part[] {
  const { terms, report, summary } = messages;
  const title = shareTitle(share, terms);
  const findings = [...options.unmaskedFindings.values()].map(({ finding }) => finding);
  const isWhole = options.tally.missing.length === 0 && findings.length > 0;
  return [
    heading(1, title),
    caption(options.isSummaryOnly ? summary.kind : report.kind),
    ...(options.notice ? [notice(options.notice)] : []),
    ...facts(
      [terms.project, plain(share.project === title ? null : share.project)],
      [terms.created, momentParts(share.createdAt, language)],
      [terms.version, plain(isWhole && lacksVersion(share, findings) ? terms.notGiven : null)],
    ),
  ];
}

/** Where the report came from, and how complete it is. */
export function provenanceParts(contents: Contents): Part[] {
  const { snapshot, language, messages, isSummaryOnly } = contents;
  const { report, summary } = messages;
  return [
    heading(2, summary.record),
    ...facts(
      [report.service, exact(isSummaryOnly ? null : snapshot.service)],
      [report.shareId, exact(isSummaryOnly ? null : snapshot.shareId)],
      [report.retrievedAt, instantParts(snapshot.share.receivedAt, language)],
      [report.savedAt, instantParts(snapshot.savedAt, language)],
      [report.filter, plain(filterText(contents))],
      [report.completeness, plain(completenessOf(contents))],
      [report.viewer, plain(`vulshare-viewer ${snapshot.viewer}`)],
    ),
  ];
}

/** The headline, what the worst finding could allow, and the suggested next step. */
function openingParts(contents: Contents): Part[] {
  const { share, figures, findings, plan, messages } = contents;
  const worst = findings.get(figures.mostHarmful ?? '')?.finding;
  const next = nextStepOf(plan, messages);
  return [
    line(strong(headlineOf(figures.progress, isPartial(share), messages.terms))),
    line(meaningText(figures, worst, isPartial(share), messages)),
    ...(next ? [line(next.before, strong(next.name), next.after)] : []),
  ];
}

/** The counts by severity. Info and Unknown get a column only if some finding has that severity. */
function severityParts({
  findings,
  figures: { progress },
  messages: { terms, report },
}: Contents): Part[] {
  const shown = ranks.filter(
    (rank) => progress.all[rank] > 0 || (rank !== 'info' && rank !== 'unknown'),
  );
  const header = shown.map((rank): Span[] => [{ type: 'severity', rank, text: terms.ranks[rank] }]);
  const counts = shown.map((rank) => [rankCountText(progress, rank)]);
  const row = [...counts, [strong(digits(findings.size))]];
  return [
    {
      type: 'table',
      align: row.map(() => 'center'),
      header: [...header, [report.total]],
      rows: [row],
    },
  ];
}

export function overviewParts(contents: Contents): Part[] {
  const { terms, record, report } = contents.messages;
  const closed = closedText(
    [...contents.findings.values()].map(({ finding }) => finding),
    terms,
  );
  // A row of zeros would read as an all-clear.
  const counts =
    contents.findings.size > 0 ? [...openingParts(contents), ...severityParts(contents)] : [];
  const { wanted, retrieved, withheld } = contents.tally;
  const partial = report.sentences([
    ...partialSentences(contents),
    ...(retrieved + withheld < wanted ? [report.retrieved(retrieved, wanted)] : []),
  ]);
  return [
    heading(2, record.summary),
    ...emptySentences(contents).map((sentence) => line(sentence)),
    ...(partial ? [notice(partial)] : []),
    ...(contents.filter ? [notice(report.labelled(report.filter, filterText(contents)))] : []),
    ...counts,
    ...(closed ? [line(closed)] : []),
  ];
}

/** `other` holds the share's unknown fields. The caller decides whether the service's bookkeeping is among them. */
export function aboutParts({ share, language, messages }: Contents, other: JsonObject): Part[] {
  const { terms, report } = messages;
  return withTitle(heading(2, report.about), [
    ...prose(share.description),
    ...facts(
      [terms.language, plain(share.language)],
      [terms.created, momentParts(share.createdAt, language)],
      [terms.expires, momentParts(share.expiresAt, language)],
    ),
    ...withTitle(heading(3, terms.otherDetails), otherParts(other, messages)),
  ]);
}
