// The sentences in which an export says what it lacks, so that an incomplete file never reads as an all-clear.
import { countsText } from '../i18n/formats.ts';
import { partialText } from '../i18n/names.ts';
import { isNotAsked } from '../problems/failure.ts';
import { isAllClear, isPartial } from '../model/share.ts';
import { shortened } from '../text/slices.ts';
import type { Contents } from './contents.ts';

/** Past this many, the missing records are only counted. */
const maxNamed = 20;
const longestId = 100;

/** Says that the service listed fewer findings than it holds. Empty if its list is whole. */
export function partialSentences({
  share,
  messages: { terms, report },
}: Pick<Contents, 'share' | 'messages'>): string[] {
  if (!isPartial(share)) return [];
  const { listed, total, counts, rows } = share;
  const isTotalKnown = listed && total !== null && total > rows.length;
  return [
    ...(isTotalKnown ? [report.listedOf(rows.length, total)] : []),
    partialText(share, terms),
    ...(counts ? [terms.serviceCounts(countsText(counts, terms.ranks))] : []),
  ];
}

/** Why a report holds no finding, unless the list being partial is the reason. */
export function emptySentences({ findings, share, filter, messages }: Contents): string[] {
  if (findings.size > 0) return [];
  if (isAllClear(share)) return [messages.report.sentence(messages.terms.noFindings)];
  if (filter && share.rows.length > 0) return [messages.report.noMatch];
  return isPartial(share) ? [] : [messages.report.onlyChains];
}

function missingNames({ tally: { missing }, findings, messages: { report } }: Contents): string[] {
  const names = missing.slice(0, maxNamed).map(({ kind, id }) => {
    if (kind === 'chain') return report.aside(shortened(id, longestId), report.chain);
    return shortened(findings.get(id)?.shortId || id, longestId);
  });
  if (missing.length > maxNamed) names.push(report.andMore(missing.length - maxNamed));
  return names;
}

/** How complete a file is, in a few sentences whose length doesn't grow with the share. */
export function completenessOf(contents: Contents): string {
  const { snapshot, messages, isSummaryOnly, isUnmasked } = contents;
  const { report } = messages;
  const { wanted, retrieved, withheld, chainsWanted, chainsRetrieved, mayLackChains, missing } =
    contents.tally;
  const names = missingNames(contents);
  const notAsked = missing.filter(({ reason }) => isNotAsked(reason));
  const replies = [snapshot.share, ...snapshot.findings.values(), ...snapshot.chains.values()];
  const echoes = replies.filter(({ removed }) => removed.length > 0).length;
  return report.sentences([
    ...(wanted > 0 ? [report.retrieved(retrieved, wanted)] : emptySentences(contents)),
    ...(withheld > 0 ? [report.withheldCount(withheld)] : []),
    ...(chainsWanted > 0 ? [report.chainsRetrieved(chainsRetrieved, chainsWanted)] : []),
    ...(mayLackChains ? [messages.terms.moreChains] : []),
    ...(names.length > 0 && !isSummaryOnly ? [report.missingNamed(report.list(names))] : []),
    ...(notAsked[0] && !isSummaryOnly
      ? [report.notAskedCount(notAsked.length, report.reason(notAsked[0].reason))]
      : []),
    ...partialSentences(contents),
    ...(echoes > 0 ? [report.echoesRemoved(echoes)] : []),
    ...(replies.some(({ notUtf8 }) => notUtf8) ? [messages.terms.notUtf8] : []),
    ...(isUnmasked ? [] : [report.masked]),
  ]);
}

export function filterText({ filter, findings, share, messages: { report } }: Contents): string {
  return filter
    ? report.filtered(filter.description, findings.size, share.rows.length)
    : report.noFilter;
}
