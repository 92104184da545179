import type { Language } from '../i18n/languages.ts';
import type { Messages } from '../i18n/tables.ts';
import type { Marks } from '../model/checklist.ts';

export interface Filter {
  /** Row keys, in the order to write them. */
  keys: readonly string[];
  description: string;
}

export interface ExportOptions {
  messages: Messages;
  language: Language;
  marks: Marks;
  filter: Filter | null;
  /** The operator's confidentiality line. */
  notice?: string;
}
