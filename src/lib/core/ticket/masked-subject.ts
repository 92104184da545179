import { ShareMasker } from '../secrets/share-masker.ts';
import type { Work } from '../time-slicing/slicer.ts';
import type { TicketContext, TicketSubject } from './ticket.ts';

/** A fix's findings, and their share, with their secrets masked. `isPublic` masks the share's id too. */
export function* maskedSubject(
  subject: TicketSubject,
  context: TicketContext,
  { shareId, isPublic }: { shareId: string; isPublic: boolean },
): Work<[TicketSubject, TicketContext]> {
  const { lead, others, place } = subject;
  const { share, code, marks } = context;
  const members = [lead, ...others];
  const masker = new ShareMasker();
  const records = [...members.map(({ finding }) => finding), ...marks.values()];
  yield* masker.learnSecrets({ shareId, code, share, records });
  if (isPublic) masker.maskShareId(shareId);

  const masked = { ...subject, lead: { ...lead, finding: masker.record(lead.finding) } };
  masked.place = place && masker.text(place);
  masked.others = [];
  for (const other of others) {
    masked.others.push({ ...other, finding: masker.record(other.finding) });
    yield;
  }
  const keys = members.map(({ key }) => key);
  return [masked, { ...context, share: masker.share(share), marks: masker.marks(marks, keys) }];
}
