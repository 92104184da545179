// An inverted index from tokens to findings. Each finding is scored against a few candidates and not against every
// finding of the other scan, so the time grows in step with the number of findings.
import type { Work } from '../time-slicing/slicer.ts';
import type { Profile, Token } from './similarity.ts';

export interface Indexed extends Profile {
  /**
   * How much the finding says: a place, only a category, or neither. Each level has its own index, or findings with
   * many tokens would crowd out those with few.
   */
  detail: 'placed' | 'unplaced' | 'bare';
}

/** The findings that have one token. */
interface Posting<T> {
  findings: T[];
  /** How many of the queries have the token, and how many of those have been answered so far. */
  queries: number;
  answered: number;
}

const candidatesPerClue = 8;

/** Each clue's tokens, and a null token that all findings have, since two with no token in common may still pair. */
const tokenListsOf = ({ tokens }: Profile): (Token | null)[][] => [[null], ...tokens];

/**
 * Up to `count` of a posting's findings, for the next query. Findings and queries are in a similar order, so the
 * window moves down the list: a query that is a third of the way through the queries looks a third of the way down.
 */
function nextWindow<T>(posting: Posting<T>, count: number): T[] {
  const { findings, queries } = posting;
  const middle = Math.floor(((posting.answered++ + 0.5) / queries) * findings.length);
  const from = Math.max(0, Math.min(middle - Math.floor(count / 2), findings.length - count));
  return findings.slice(from, from + count);
}

/**
 * Indexes `findings`, and returns a function that gives the candidates for one of `queries`, which are findings of the
 * other scan. Call that function once for each query, in order.
 */
export function* buildIndex<T extends Indexed>(
  findings: Iterable<T>,
  queries: Profile[],
): Work<(query: Profile) => Set<T>> {
  const indexes = new Map<Indexed['detail'], Map<Token | null, Posting<T>>>();
  for (const finding of findings) {
    const index = indexes.get(finding.detail) ?? new Map<Token | null, Posting<T>>();
    indexes.set(finding.detail, index);
    for (const token of tokenListsOf(finding).flat()) {
      const posting = index.get(token);
      if (posting) posting.findings.push(finding);
      else index.set(token, { findings: [finding], queries: 0, answered: 0 });
    }
    yield;
  }
  const postingsOf = (query: Profile): Posting<T>[][] =>
    [...indexes.values()].flatMap((index) =>
      tokenListsOf(query).map((tokens) => tokens.flatMap((token) => index.get(token) ?? [])),
    );
  for (const query of queries) {
    for (const posting of postingsOf(query).flat()) posting.queries++;
    yield;
  }
  return (query) => {
    const found = new Set<T>();
    for (const postings of postingsOf(query)) {
      let room = candidatesPerClue;
      // The rarest token comes first.
      for (const posting of postings.sort((a, b) => a.findings.length - b.findings.length))
        for (const finding of nextWindow(posting, room)) {
          found.add(finding);
          room--;
        }
    }
    return found;
  };
}
