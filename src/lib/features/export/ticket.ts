import { appearance, messages } from '$lib/app/appearance/appearance.svelte.ts';
import { ticketOf, type About } from '$lib/core/export/formats/markdown/ticket.ts';
import { plan } from '$lib/core/i18n/en/plan.ts';
import { record } from '$lib/core/i18n/en/record.ts';
import { report } from '$lib/core/i18n/en/report.ts';
import { terms } from '$lib/core/i18n/en/terms.ts';
import type { Messages } from '$lib/core/i18n/tables.ts';
import type { Finding } from '$lib/core/model/finding.ts';

/** A finding as a ticket in the reader's language. */
export function writeTicket(finding: Finding, about: About): string {
  return ticketOf(finding, about, reportMessages(), appearance.language);
}

export const reportMessages = (): Messages => ({
  terms: messages(terms),
  record: messages(record),
  report: messages(report),
  plan: messages(plan),
});
