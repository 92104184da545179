// Writes the texts that a reader can copy from a finding: a ticket, a coding agent's task, or an advisory. They use
// only what has already loaded, and make no request.
import type { ShareContext } from '$lib/app/context/share.ts';
import type { Config } from '$lib/core/config/settings.ts';
import { fittedMarkdown, ticketMarkdown } from '$lib/core/export/formats/markdown/ticket.ts';
import { placeNamer } from '$lib/core/plan/brief-places.ts';
import { entryOf } from '$lib/core/report/entries.ts';
import { advisoryOf } from '$lib/core/ticket/advisory.ts';
import { agentTaskOf } from '$lib/core/ticket/agent-task.ts';
import { maskedSubject } from '$lib/core/ticket/masked-subject.ts';
import { ticketOf, withBorrowedFix } from '$lib/core/ticket/ticket.ts';
import type { TicketContext, TicketSubject } from '$lib/core/ticket/ticket.ts';
import { createYieldToMain, runYielding } from '$lib/core/time-slicing/slicer.ts';
import { exportOptions } from '$lib/features/export/options.ts';
import { siblingsOf } from '$lib/features/finding/siblings.ts';

const writers = {
  ticket: (subject, setting) => ticketMarkdown(ticketOf(subject, setting), setting.messages),
  task: (subject, setting) => fittedMarkdown(agentTaskOf(subject, setting), setting.messages),
  advisory: ({ lead }, setting) =>
    fittedMarkdown(advisoryOf(lead.finding, setting), setting.messages),
} satisfies Record<string, (subject: TicketSubject, setting: TicketContext) => string>;

export type TextKind = keyof typeof writers;

/** Writes about the whole fix that the finding `lead` belongs to, with that finding's evidence. */
export async function writeText(
  kind: TextKind,
  lead: TicketSubject['lead'],
  share: ShareContext,
  config: Config,
): Promise<string | undefined> {
  const { opened, reporter, shareId } = share.visit;
  const report = await reporter.update();
  if (!opened?.ok || !report) return undefined;
  const { fixes, findings } = report;
  const siblings = siblingsOf(lead.key, lead.finding, fixes);
  const yieldToMain = createYieldToMain();
  const others = [];
  for (const sibling of siblings.others.flatMap(({ key }) => findings.get(key) ?? [])) {
    const { key, shortId, finding } = entryOf(sibling, report);
    others.push({ key, shortId, finding });
    await yieldToMain();
  }
  const namePlace = await runYielding(placeNamer(fixes), yieldToMain);
  const place = namePlace(lead.finding);
  const subject = { ...withBorrowedFix(lead, others), others, place, unplaced: siblings.unknown };
  const { receivedAt } = findings.get(lead.key)?.reply ?? opened.value.reply;
  const setting = {
    ...exportOptions(share, config),
    share: report.share,
    receivedAt,
    filter: null,
  };
  // An advisory is for the public, so it is masked even if the reader has turned masking off.
  const isPublic = kind === 'advisory';
  if (setting.isUnmasked && !isPublic) return writers[kind](subject, setting);
  const masked = await runYielding(
    maskedSubject(subject, setting, { shareId, isPublic }),
    yieldToMain,
  );
  return writers[kind](...masked);
}
