import type { ShareContext } from '$lib/app/context/share.ts';
import type { Config } from '$lib/core/config/settings.ts';
import { decodeFinding } from '$lib/core/decode/finding/finding.ts';
import { ticketMarkdown } from '$lib/core/export/formats/markdown/ticket.ts';
import { placeNamer } from '$lib/core/plan/brief-places.ts';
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
  const { visit, listState } = share;
  const { reporter, answers, opened, context } = visit;
  if (!opened?.ok) return undefined;
  const fixes = (await reporter.update())?.fixes ?? [];
  const siblings = siblingsOf(lead.key, lead.finding, fixes);
  const pause = pacer();
  const others = [];
  for (const row of siblings.others.flatMap(({ key }) => reporter.rowOf(key) ?? [])) {
    const finding = decodeFinding(listState.detailOf(row), row.record, context);
    others.push({ key: row.key, shortId: row.shortId, finding });
    await pause();
  }
  const place = (await runPaced(placeNamer(fixes), pause))(lead.finding);
  const subject = { ...withAdvice(lead, others), others, place, unplaced: siblings.unknown };
  const detail = answers.result('finding', lead.key);
  const { receivedAt } = detail?.ok ? detail.value : opened.value.reply;
  const options = exportOptions(share, config);
  const setting = { ...options, share: opened.value.share, receivedAt, filter: null };
  const ticket = await runPaced(maskedTicketOf(subject, setting, visit.shareId), pause);
  return ticketMarkdown(ticket, options.messages);
}
