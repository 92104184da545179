import type { Language } from '../i18n/languages.ts';
import type { Messages } from '../i18n/tables.ts';
import type { Marks } from '../marks/mark.ts';

/** Narrows an export to some of the findings: the list's current filter, or the reader's selection. */
export interface Filter {
  /** Row keys, in the order to write them. */
  keys: readonly string[];
  description: string;
  /** The filter's terms, in a form that depends on neither the language nor the scan. A selection has none. */
  criteria?: string;
  /** The reader ticked the findings by hand. */
  isSelection?: boolean;
}

export interface ExportOptions {
  messages: Messages;
  language: Language;
  marks: Marks;
  filter: Filter | null;
  /** The operator's confidentiality line. */
  notice?: string;
  /** Only the summary is exported. It goes to outsiders, so it holds no link and no id, and is always masked. */
  isSummaryOnly?: boolean;
  /** The viewer's address of a finding. A saved copy has none. */
  linkTo?: (key: string) => string;
  /** The reader has turned masking off. */
  isUnmasked?: boolean;
  /** The extraction code, so that an echo of it is masked. */
  code?: string | null;
  /** The findings come from a saved copy that does not match its hashes. */
  isAltered?: boolean;
  /** The category that code scanning files a SARIF upload under, if not the share's own. */
  sarifCategory?: string;
}
