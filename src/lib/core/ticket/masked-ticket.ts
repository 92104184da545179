import { ShareMasker } from '../secrets/share-masker.ts';
import type { Work } from '../time-slicing/slicer.ts';
import { ticketOf, type Ticket, type TicketSetting, type TicketSubject } from './ticket.ts';

/** One ticket from findings as they were received. It is masked, unless the reader has turned that off. */
export function* maskedTicketOf(
  subject: TicketSubject,
  setting: TicketSetting,
  shareId: string,
): Work<Ticket> {
  if (setting.isUnmasked) return ticketOf(subject, setting);
  const { lead, others, place } = subject;
  const { share, code, marks } = setting;
  const members = [lead, ...others];
  const masker = new ShareMasker();
  const records = [...members.map(({ finding }) => finding), ...marks.values()];
  yield* masker.study({ shareId, code, share, records });

  const masked = { ...subject, lead: { ...lead, finding: masker.record(lead.finding) } };
  masked.place = place && masker.text(place);
  masked.others = [];
  for (const other of others)
    yield void masked.others.push({ ...other, finding: masker.record(other.finding) });
  const keys = members.map(({ key }) => key);
  return ticketOf(masked, {
    ...setting,
    share: masker.share(share),
    marks: masker.marks(marks, keys),
  });
}
