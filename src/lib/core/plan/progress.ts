// Decides which findings are open. That is the one measure of progress: the plan, the headline, the checklist, the
// Summary and the home page all use it.
import type { Marks } from '../marks/mark.ts';
import type { Heading } from '../model/finding.ts';
import { isNotable } from '../marks/tallies.ts';
import { isClosed } from '../model/service-status.ts';
import { countByRank, ranks, type Counts, type Rank } from '../model/severity.ts';

export interface Progress {
  all: Counts;
  open: Counts;
  /** The reader has given some finding a status, or the service has closed one. */
  isBegun: boolean;
}

/** The reader has marked the finding Fixed or Risk accepted. A disputed finding stays open: the dispute may be lost. */
export function isClosedByMark(key: string, marks: Marks): boolean {
  const status = marks.get(key)?.status;
  return status === 'fixed' || status === 'accepted';
}

/** Neither the service nor the reader has closed the finding. */
export const isOpen = (key: string, { status }: Pick<Heading, 'status'>, marks: Marks): boolean =>
  !isClosed(status) && !isClosedByMark(key, marks);

export function progressOf(
  findings: readonly ({ key: string } & Pick<Heading, 'severity' | 'status'>)[],
  marks: Marks,
): Progress {
  const open = findings.filter((finding) => isOpen(finding.key, finding, marks));
  const isMarked = findings.some(({ key }) => {
    const mark = marks.get(key);
    return mark && isNotable(mark);
  });
  return {
    all: countByRank(findings),
    open: countByRank(open),
    isBegun: isMarked || open.length < findings.length,
  };
}

export const sumOf = (counts: Counts): number => ranks.reduce((sum, rank) => sum + counts[rank], 0);

/** The worst severity among the open findings. Null if none is open, or if an unrated finding may be worse. */
export function worstOpen({ open }: Progress): Rank | null {
  const rank = ranks.find((each) => each !== 'unknown' && open[each] > 0);
  return rank && (rank === 'critical' || open.unknown === 0) ? rank : null;
}
