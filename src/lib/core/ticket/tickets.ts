import type { Finding } from '../model/finding.ts';
import { categoryKey, categoryOf, fixKey } from '../plan/fix-key.ts';
import { filterText } from '../report/completeness.ts';
import type { Contents, ReportFix } from '../report/contents.ts';
import { learnFrom } from '../secrets/mask-finding.ts';
import { Masker } from '../secrets/masker.ts';
import { runPaced, type Pause, type Work } from '../time-slicing/slicer.ts';
import {
  ticketOf,
  withAdvice,
  type Ticket,
  type TicketSetting,
  type TicketSubject,
} from './ticket.ts';

const kindOf = (finding: Finding): string => categoryKey(categoryOf(finding));

/** A masker that knows every secret of these findings, since one's output may echo another's cookie. */
export function* maskerFor({ findings, masked }: Contents): Work<Masker | null> {
  if (!masked) return null;
  const masker = new Masker();
  for (const { finding } of findings.values()) yield learnFrom(finding, masker);
  return masker;
}

function subjectOf(
  fix: ReportFix,
  unplaced: Map<string, number>,
  { placeOf }: Contents,
): TicketSubject {
  const [lead, ...others] = fix;
  const { finding } = lead;
  return {
    ...withAdvice(lead, others),
    others,
    place: placeOf(finding),
    unplaced: fixKey(finding) === null ? 0 : (unplaced.get(kindOf(finding)) ?? 0),
  };
}

/** A ticket for each fix, in the order of the report. */
export async function ticketsOf(
  contents: Contents,
  pause: Pause,
): Promise<Iterable<{ ticket: Ticket; fix: ReportFix }>> {
  const { snapshot, share, findings, fixes, filter } = contents;
  const unplaced = new Map<string, number>();
  for (const { finding, state } of findings.values())
    if (state === 'missing' && fixKey(finding) === null)
      unplaced.set(kindOf(finding), (unplaced.get(kindOf(finding)) ?? 0) + 1);
  const setting: TicketSetting = {
    ...contents,
    project: share.project,
    shareTitle: share.title ?? share.project,
    receivedAt: snapshot.share.receivedAt,
    filter: filter && filterText(contents),
    masker: await runPaced(maskerFor(contents), pause),
  };
  return (function* () {
    for (const fix of fixes)
      yield { fix, ticket: ticketOf(subjectOf(fix, unplaced, contents), setting) };
  })();
}
