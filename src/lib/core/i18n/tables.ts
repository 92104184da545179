import type { record } from './en/record.ts';
import type { report } from './en/report.ts';
import type { terms } from './en/terms.ts';

/** The tables that describe a finding, on a page and in an export. */
export type Messages = { terms: typeof terms; record: typeof record; report: typeof report };

/** Each table names its area. Its translation is typed as the English, so it can lack no message. */
export type Table = { area: string };
