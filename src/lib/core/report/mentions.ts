// What several findings say of one chain. The answer must not depend on which of them arrived first.
import type { ChainMention } from '../model/chain.ts';
import { compareRanks, hasSeverity, type Severity } from '../model/severity.ts';

type ChainHeading = Omit<ChainMention, 'id'>;

function byRankThenWord(one: Severity, other: Severity): number {
  const [a, b] = [one.word ?? '', other.word ?? ''];
  return compareRanks(one.rank, other.rank) || (a < b ? -1 : Number(a > b));
}

/** Where two mentions of a chain disagree, the worse severity holds, and the word or title that sorts first. */
export function addMention(known: Map<string, ChainMention>, mention: ChainMention): void {
  const before = known.get(mention.id);
  const both = [before ?? mention, mention];
  const [title = null] = both.flatMap((each) => each.title ?? []).sort();
  const stated = both.map((each) => each.severity).filter(hasSeverity);
  const [severity = (before ?? mention).severity] = stated.sort(byRankThenWord);
  known.set(mention.id, { id: mention.id, title, severity });
}

/** A chain's own title and severity hold. One that it lacks is taken from what the findings say. */
export function withMention<T extends ChainHeading>(own: T, mention: ChainHeading = own): T {
  const { severity } = hasSeverity(own.severity) ? own : mention;
  return { ...own, title: own.title ?? mention.title, severity };
}
