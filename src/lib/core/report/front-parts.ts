import { digits } from '../i18n/formats.ts';
import { closedText, shareTitle } from '../i18n/names.ts';
import { statuses, unmarked } from '../model/checklist.ts';
import { countByRank, ranks } from '../model/severity.ts';
import { figuresText } from '../plan/wording.ts';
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
  under,
  type Part,
  type Span,
} from './parts.ts';

export function coverParts(contents: Contents): Part[] {
  const { snapshot, share, language, messages } = contents;
  const { terms, report } = messages;
  return [
    heading(1, shareTitle(share, terms)),
    caption(report.kind),
    ...(contents.notice ? [notice(contents.notice)] : []),
    ...facts(
      [terms.project, plain(share.project)],
      [report.service, exact(snapshot.service)],
      [report.shareId, exact(snapshot.shareId)],
      [report.retrievedAt, instantParts(snapshot.share.receivedAt, language)],
      [report.savedAt, instantParts(snapshot.savedAt, language)],
      [report.filter, plain(filterText(contents))],
      [report.completeness, plain(completenessOf(contents))],
      [report.viewer, plain(`vulshare-viewer ${snapshot.viewer}`)],
    ),
  ];
}

function figureParts({ figures, messages }: Contents): Part[] {
  const { places, unplaced } = figures;
  return [
    line(strong(figuresText(figures, messages))),
    ...(places && unplaced > 0 ? [caption(messages.plan.unplaced(unplaced))] : []),
  ];
}

function countParts({ findings, messages: { terms, report } }: Contents): Part[] {
  const counts = countByRank([...findings.values()].map(({ finding }) => finding));
  const shown = ranks.filter((rank) => counts[rank] > 0 || (rank !== 'info' && rank !== 'unknown'));
  const header = shown.map((rank): Span[] => [{ type: 'severity', rank, text: terms.ranks[rank] }]);
  const row = [...shown.map((rank) => [digits(counts[rank])]), [strong(digits(findings.size))]];
  return [
    {
      type: 'table',
      align: row.map(() => 'center'),
      header: [...header, [report.total]],
      rows: [row],
    },
  ];
}

function checklistParts({ findings, marks, messages: { terms, report } }: Contents): Part[] {
  const given = [...findings.keys()].map((key) => marks.get(key) ?? unmarked);
  if (given.every(({ status, note }) => status === 'todo' && note === '')) return [];
  const counts = statuses.map(
    (status) =>
      `${terms.statuses[status]} ${digits(given.filter((mark) => mark.status === status).length)}`,
  );
  return [
    line(report.labelled(report.checklist, counts.join(' · '))),
    caption(report.checklistSource),
  ];
}

export function summaryParts(contents: Contents): Part[] {
  // A row of zeros would read as an all-clear.
  const counts =
    contents.findings.size > 0 ? [...figureParts(contents), ...countParts(contents)] : [];
  const { terms, record, report } = contents.messages;
  const closed = closedText(
    [...contents.findings.values()].map(({ finding }) => finding),
    terms,
  );
  const partial = report.sentences(partialSentences(contents));
  return [
    heading(2, record.summary),
    ...emptySentences(contents).map((sentence) => line(sentence)),
    ...(partial ? [notice(partial)] : []),
    ...(contents.filter ? [notice(report.labelled(report.filter, filterText(contents)))] : []),
    ...counts,
    ...(closed ? [line(closed)] : []),
    ...checklistParts(contents),
  ];
}

export function aboutParts({ share, language, messages }: Contents): Part[] {
  const { terms, report } = messages;
  return under(heading(2, report.about), [
    ...prose(share.description),
    ...facts(
      [terms.language, plain(share.language)],
      [terms.created, momentParts(share.createdAt, language)],
      [terms.expires, momentParts(share.expiresAt, language)],
    ),
    ...under(heading(3, terms.otherDetails), otherParts(share.other, messages)),
  ]);
}
