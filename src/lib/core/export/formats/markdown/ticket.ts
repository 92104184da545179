import { heading, type Part } from '../../../document/parts.ts';
import type { Messages } from '../../../i18n/tables.ts';
import { writeWithinLimit } from '../../../ticket/length-limit.ts';
import type { Ticket } from '../../../ticket/ticket.ts';
import { markdownOf } from './blocks.ts';

/** A GitHub issue holds 65,536 characters. This leaves room for the reader's own words. */
const longest = 60_000;

export function fittedMarkdown(parts: Part[], messages: Messages): string {
  return writeWithinLimit(
    parts,
    longest,
    messages,
    (fitting) => `${markdownOf(fitting, messages)}\n`,
  );
}

/** A ticket to paste into an issue tracker. Its first line serves as the title. */
export function ticketMarkdown({ title, parts }: Ticket, messages: Messages): string {
  return fittedMarkdown([heading(2, title), ...parts], messages);
}
