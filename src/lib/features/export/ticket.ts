import { appearance } from '$lib/app/appearance/appearance.svelte.ts';
import { ticketOf, type About } from '$lib/core/export/formats/markdown/ticket.ts';
import type { Finding } from '$lib/core/model/finding.ts';
import { reportMessages } from './report-messages.ts';

/** A finding as a ticket in the reader's language. */
export function writeTicket(finding: Finding, about: About): string {
  return ticketOf(finding, about, reportMessages(), appearance.language);
}
