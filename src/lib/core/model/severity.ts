/** Worst first. */
export const ranks = ['critical', 'high', 'medium', 'low', 'info', 'unknown'] as const;
export type Rank = (typeof ranks)[number];

export interface Severity {
  rank: Rank;
  /** The service's own word, which is what a reader sees when the rank is unknown. */
  word: string | null;
}

export type Counts = Record<Rank, number>;

export const noSeverity: Severity = { rank: 'unknown', word: null };

export function hasSeverity({ rank, word }: Severity): boolean {
  return rank !== 'unknown' || word !== null;
}

export function countByRank(items: readonly { severity: Severity }[]): Counts {
  const counts: Counts = { critical: 0, high: 0, medium: 0, low: 0, info: 0, unknown: 0 };
  for (const item of items) counts[item.severity.rank]++;
  return counts;
}

/** Keeps the given order within a rank. */
export function worstFirst<T extends { severity: Severity }>(items: readonly T[]): T[] {
  return worstFirstBy(items, (item) => item);
}

export function worstFirstBy<T>(
  items: readonly T[],
  graded: (item: T) => { severity: Severity },
): T[] {
  return ranks.flatMap((rank) => items.filter((item) => graded(item).severity.rank === rank));
}

/** For sorting: the worse rank comes first. */
export function compareRanks(one: Rank, other: Rank): number {
  return ranks.indexOf(one) - ranks.indexOf(other);
}

/** The bands of CVSS 3 and 4. */
export function rankOfScore(score: number): Rank {
  if (score >= 9) return 'critical';
  if (score >= 7) return 'high';
  if (score >= 4) return 'medium';
  return score > 0 ? 'low' : 'info';
}
