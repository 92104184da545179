import type { Messages } from '../../../i18n/tables.ts';
import { heading } from '../../../report/parts.ts';
import type { Ticket } from '../../../ticket/ticket.ts';
import { markdownOf } from './blocks.ts';

/** For an issue tracker or a coding agent. Its first line serves as the title. */
export function ticketMarkdown({ title, parts }: Ticket, messages: Messages): string {
  return `${markdownOf([heading(2, title), ...parts], messages)}\n`;
}
