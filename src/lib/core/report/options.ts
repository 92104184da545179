import type { Language } from '../i18n/languages.ts';
import type { Messages } from '../i18n/tables.ts';
import type { Marks } from '../model/checklist.ts';

export interface Filter {
  /** Row keys, in the order to write them. */
  keys: readonly string[];
  description: string;
  /** The reader ticked them, and did not filter for them. */
  isSelection?: boolean;
}

export interface ExportOptions {
  messages: Messages;
  language: Language;
  marks: Marks;
  filter: Filter | null;
  /** The operator's confidentiality line. */
  notice?: string;
  /** The summary stands alone, so it has nothing to link to. */
  isSummaryOnly?: boolean;
  /** The viewer's address of a finding. A saved copy has none. */
  linkTo?: (key: string) => string;
  /** Masks cookies and tokens, in the formats that offer it. */
  masked?: boolean;
  /** The findings come from a saved copy that does not match its hashes. */
  isAltered?: boolean;
  /** The category that code scanning files a SARIF upload under, if not the share's own. */
  sarifCategory?: string;
}
