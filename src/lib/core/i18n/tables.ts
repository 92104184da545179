import type { plan } from './en/plan.ts';
import type { record } from './en/record.ts';
import type { report } from './en/report.ts';
import type { standards } from './en/standards.ts';
import type { summary } from './en/summary.ts';
import type { terms } from './en/terms.ts';
import type { ticket } from './en/ticket.ts';
import type { weaknesses } from './en/weaknesses.ts';

/** The tables that describe a share, on a page and in an export. */
export type Messages = {
  terms: typeof terms;
  record: typeof record;
  report: typeof report;
  plan: typeof plan;
  summary: typeof summary;
  standards: typeof standards;
  ticket: typeof ticket;
  weaknesses: typeof weaknesses;
};

/**
 * One file of messages. `area` equals the table's export name, and is the key by which its translation is found. A
 * translation has the type of the English table, so the compiler reports a missing message.
 */
export type Table = { area: string };
