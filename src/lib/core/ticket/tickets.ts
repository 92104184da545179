import { filterText } from '../document/completeness.ts';
import type { Contents, ReportFix } from '../document/contents.ts';
import type { Finding } from '../model/finding.ts';
import { categoryKey, categoryOf, fixKey } from '../plan/fix-key.ts';
import { isOpen } from '../plan/progress.ts';
import { ticketOf, withBorrowedFix, type Ticket, type TicketContext } from './ticket.ts';

export interface Tickets {
  /** Each with the finding whose evidence it gives. */
  tickets: Iterable<{ ticket: Ticket; finding: Finding }>;
  count: number;
  /** Sentences for the reader: how many tickets there are, and how many findings were left out. */
  remarks: string[];
}

const categoryKeyOf = (finding: Finding): string => categoryKey(categoryOf(finding));

/** How many findings of each category have no known place. */
function unplacedIn({ findings }: Contents): Map<string, number> {
  const unplaced = new Map<string, number>();
  for (const { finding, state } of findings.values())
    if (state === 'missing' && fixKey(finding) === null)
      unplaced.set(categoryKeyOf(finding), (unplaced.get(categoryKeyOf(finding)) ?? 0) + 1);
  return unplaced;
}

/**
 * A ticket for each fix, in the order of the report. A finding that is fixed, accepted or closed is left out, unless
 * the reader selected it by hand or `includesFinished` is set.
 */
export function ticketsOf(contents: Contents, includesFinished = false): Tickets {
  const { snapshot, findings, filter, marks, messages, placeOf } = contents;
  const isWanted = ({ key, finding }: ReportFix[number]): boolean =>
    includesFinished || filter?.isSelection || isOpen(key, finding, marks);
  const fixes = contents.fixes.filter((fix) => fix.some(isWanted));
  const finished = [...findings.values()].filter((entry) => !isWanted(entry)).length;
  const unplaced = unplacedIn(contents);
  const context: TicketContext = {
    ...contents,
    receivedAt: snapshot.share.receivedAt,
    filter: filter && filterText(contents),
  };
  function* tickets(): Tickets['tickets'] {
    for (const fix of fixes) {
      const [lead = fix[0], ...others] = fix.filter(isWanted);
      const { finding } = lead;
      const subject = {
        ...withBorrowedFix(lead, fix),
        others,
        place: placeOf(finding),
        unplaced: fixKey(finding) === null ? 0 : (unplaced.get(categoryKeyOf(finding)) ?? 0),
      };
      yield { finding, ticket: ticketOf(subject, context) };
    }
  }
  const t = messages.ticket;
  const remarks = [t.count(fixes.length), ...(finished > 0 ? [t.finished(finished)] : [])];
  return { tickets: tickets(), count: fixes.length, remarks };
}
