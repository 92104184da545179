// What several findings say of one chain. The answer must not depend on which of them arrived first.
import type { ChainMention } from './chain.ts';
import { hasSeverity, worstFirst } from './severity.ts';

type ChainHeading = Omit<ChainMention, 'id'>;

/**
 * Adds a mention to those known by id, and says whether it told anything new. Where two disagree, the worse
 * severity holds, and the title that sorts first.
 */
export function addMention(known: Map<string, ChainMention>, mention: ChainMention): boolean {
  const before = known.get(mention.id);
  const both = [before ?? mention, mention];
  const [title = null] = both.flatMap((each) => each.title ?? []).sort();
  const [worst] = worstFirst(both.filter((each) => hasSeverity(each.severity)));
  const { severity } = worst ?? before ?? mention;
  known.set(mention.id, { id: mention.id, title, severity });
  return title !== before?.title || severity !== before.severity;
}

/** A chain's own title and severity hold. One that it lacks is taken from what the findings say. */
export function withMention<T extends ChainHeading>(own: T, mention: ChainHeading = own): T {
  const { severity } = hasSeverity(own.severity) ? own : mention;
  return { ...own, title: own.title ?? mention.title, severity };
}
