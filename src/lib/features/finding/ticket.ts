import type { ShareContext } from '$lib/app/context/share.ts';
import { plannerOf } from '$lib/app/plan/planner.svelte.ts';
import type { Config } from '$lib/core/config/settings.ts';
import { decodeFinding } from '$lib/core/decode/finding/finding.ts';
import { ticketMarkdown } from '$lib/core/export/formats/markdown/ticket.ts';
import { placeNamer } from '$lib/core/plan/brief-places.ts';
import { learnFrom } from '$lib/core/secrets/mask-finding.ts';
import { Masker } from '$lib/core/secrets/masker.ts';
import { ticketOf, withAdvice, type TicketSubject } from '$lib/core/ticket/ticket.ts';
import { pacer, runPaced } from '$lib/core/time-slicing/slicer.ts';
import { exportOptions } from '$lib/features/export/options.ts';
import { siblingsOf } from './siblings.ts';

/** The ticket for the fix that a finding belongs to, with that finding's evidence. It asks for nothing. */
export async function writeTicket(
  lead: TicketSubject['lead'],
  masked: boolean,
  share: ShareContext,
  config: Config,
): Promise<{ text: string; isMasked: boolean }> {
  const { visit, listState } = share;
  const { records, opened, context } = visit;
  const fixes = plannerOf(visit).findings?.fixes ?? [];
  const siblings = siblingsOf(lead.key, lead.finding, fixes);
  const pause = pacer();
  const masker = masked ? new Masker() : null;
  const others = [];
  for (const row of siblings.others.flatMap(({ key }) => records.rowOf(key) ?? [])) {
    const finding = decodeFinding(listState.detailOf(row), row.record, context);
    others.push({ key: row.key, shortId: row.shortId, finding });
    if (masker) learnFrom(finding, masker);
    await pause();
  }
  const place = (await runPaced(placeNamer(fixes), pause))(lead.finding);
  const detail = records.result('finding', lead.key);
  const options = exportOptions(share, config);
  const ticket = ticketOf(
    { ...withAdvice(lead, others), others, place, unplaced: siblings.unknown },
    {
      ...options,
      project: visit.share?.project ?? null,
      shareTitle: visit.share?.title ?? visit.share?.project ?? null,
      receivedAt: detail?.ok
        ? detail.value.receivedAt
        : opened?.ok
          ? opened.value.reply.receivedAt
          : '',
      filter: null,
      masker,
    },
  );
  return { text: ticketMarkdown(ticket, options.messages), isMasked: ticket.isMasked };
}
