import { countsText } from '../i18n/formats.ts';
import { partialText } from '../i18n/names.ts';
import { isNotAsked } from '../problems/failure.ts';
import { isAllClear, isPartial } from '../model/share.ts';
import { shortened } from '../text/slices.ts';
import type { Contents } from './contents.ts';

const maxNamed = 20;

/** What to say of the service's list, when it is not whole. */
export function partialSentences({
  share,
  messages: { terms, report },
}: Pick<Contents, 'share' | 'messages'>): string[] {
  if (!isPartial(share)) return [];
  const { listed, total, counts, rows } = share;
  const counted = listed && total !== null && total > rows.length;
  return [
    ...(counted ? [report.listedOf(rows.length, total)] : []),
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

/** How complete a file is, in a few sentences whose length doesn't grow with the share. */
export function completenessOf(contents: Contents): string {
  const { snapshot, findings, messages, isSummaryOnly, isUnmasked } = contents;
  const { report } = messages;
  const { wanted, retrieved, withheld, chainsWanted, chainsRetrieved, mayLackChains, missing } =
    contents.tally;
  const names = missing.slice(0, maxNamed).map(({ kind, id }) => {
    const name = shortened((kind === 'finding' && findings.get(id)?.shortId) || id, 100);
    return kind === 'chain' ? report.aside(name, report.chain) : name;
  });
  if (missing.length > maxNamed) names.push(report.andMore(missing.length - maxNamed));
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
