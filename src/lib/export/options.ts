import type { record } from '../i18n/en/record.ts';
import type { report } from '../i18n/en/report.ts';
import type { terms } from '../i18n/en/terms.ts';
import type { Language } from '../i18n/formats.ts';
import type { Marks } from '../model/checklist.ts';

/** The message tables, in the reader's language. */
export interface Words {
  terms: typeof terms;
  record: typeof record;
  report: typeof report;
}

export interface Filter {
  /** Row keys, in the order to write them. */
  keys: readonly string[];
  description: string;
}

export interface ExportOptions {
  words: Words;
  language: Language;
  marks: Marks;
  filter: Filter | null;
}
