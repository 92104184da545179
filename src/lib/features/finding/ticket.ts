import type { ShareContext } from '$lib/app/context/share.ts';
import type { Config } from '$lib/core/config/settings.ts';
import { ticketMarkdown } from '$lib/core/export/formats/markdown/ticket.ts';
import { placeNamer } from '$lib/core/plan/brief-places.ts';
import { entryOf } from '$lib/core/report/entries.ts';
import { maskedTicketOf } from '$lib/core/ticket/masked-ticket.ts';
import { withAdvice, type TicketSubject } from '$lib/core/ticket/ticket.ts';
import { pacer, runPaced } from '$lib/core/time-slicing/slicer.ts';
import { exportOptions } from '$lib/features/export/options.ts';
import { siblingsOf } from './siblings.ts';

/** The ticket for the fix that a finding belongs to, with that finding's evidence. It asks for nothing. */
export async function writeTicket(
  lead: TicketSubject['lead'],
  share: ShareContext,
  config: Config,
): Promise<string | undefined> {
  const { opened, reporter, shareId } = share.visit;
  const report = await reporter.update();
  if (!opened?.ok || !report) return undefined;
  const { fixes, findings } = report;
  const siblings = siblingsOf(lead.key, lead.finding, fixes);
  const pause = pacer();
  const others = [];
  for (const known of siblings.others.flatMap(({ key }) => findings.get(key) ?? [])) {
    const { key, shortId, finding } = entryOf(known, report);
    others.push({ key, shortId, finding });
    await pause();
  }
  const place = (await runPaced(placeNamer(fixes), pause))(lead.finding);
  const subject = { ...withAdvice(lead, others), others, place, unplaced: siblings.unknown };
  const { receivedAt } = findings.get(lead.key)?.reply ?? opened.value.reply;
  const options = exportOptions(share, config);
  const setting = { ...options, share: report.share, receivedAt, filter: null };
  const ticket = await runPaced(maskedTicketOf(subject, setting, shareId), pause);
  return ticketMarkdown(ticket, options.messages);
}
