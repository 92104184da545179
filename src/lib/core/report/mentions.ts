// Combines what several findings say of one chain. The result must not depend on which finding arrived first.
import type { ChainMention } from '../model/chain.ts';
import { compareRanks, hasSeverity, type Severity } from '../model/severity.ts';

type ChainHeading = Omit<ChainMention, 'id'>;

function byRankThenWord(one: Severity, other: Severity): number {
  const [a, b] = [one.word ?? '', other.word ?? ''];
  const byWord = Number(a > b) - Number(a < b);
  return compareRanks(one.rank, other.rank) || byWord;
}

/** Where two mentions of a chain disagree, the worse severity wins, and so does the word or title that sorts first. */
export function addMention(known: Map<string, ChainMention>, mention: ChainMention): void {
  const before = known.get(mention.id);
  const both = [before ?? mention, mention];
  const [title = null] = both.flatMap((each) => each.title ?? []).sort();
  const stated = both.map((each) => each.severity).filter(hasSeverity);
  const [severity = (before ?? mention).severity] = stated.sort(byRankThenWord);
  known.set(mention.id, { id: mention.id, title, severity });
}

/** Fills in a title or a severity that a chain lacks from what the findings say. The chain's own values win. */
export function withMention<T extends ChainHeading>(own: T, mention: ChainHeading = own): T {
  const { severity } = hasSeverity(own.severity) ? own : mention;
  return { ...own, title: own.title ?? mention.title, severity };
}
