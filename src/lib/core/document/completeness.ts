import { countsText } from '../i18n/formats.ts';
import { partialText } from '../i18n/names.ts';
import { isNotAsked } from '../model/failure.ts';
import { isAllClear, isPartial } from '../model/share.ts';
import type { Missing } from '../snapshot/snapshot.ts';
import { shortened } from '../text/slices.ts';
import type { Contents } from './contents.ts';

/** Retrieved, withheld and missing findings add up to `wanted`. */
export interface Tally {
  wanted: number;
  retrieved: number;
  withheld: number;
  chainsWanted: number;
  chainsRetrieved: number;
  /** A finding that is missing may name a chain that nothing else does. */
  mayLackChains: boolean;
  missing: Missing[];
  /** The service's list itself is not whole. */
  partial: boolean;
}

const maxNamed = 20;

export function tallyOf({ findings, chains, share }: Contents): Tally {
  const missing: Missing[] = [];
  const states = { whole: 0, withheld: 0, missing: 0 };
  for (const { key, state, reason } of findings.values()) {
    states[state]++;
    if (reason) missing.push({ kind: 'finding', id: key, reason });
  }
  for (const { id, reason } of chains.values())
    if (reason) missing.push({ kind: 'chain', id, reason });
  return {
    wanted: findings.size,
    retrieved: states.whole,
    withheld: states.withheld,
    chainsWanted: chains.size,
    chainsRetrieved: chains.size - (missing.length - states.missing),
    mayLackChains: chains.size > 0 && states.missing > 0,
    missing,
    partial: isPartial(share),
  };
}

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
    tallyOf(contents);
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
