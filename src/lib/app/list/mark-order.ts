import { isClosed } from '$lib/core/model/service-status.ts';
import type { Row } from '$lib/core/model/share.ts';

/** How the reader's marks move findings when the list is sorted by severity. Both sets hold keys. */
export interface MarkOrder {
  /** Findings that come first within their severity: marked fixed, but still reported. */
  first: ReadonlySet<string>;
  /** Findings that the reader has closed. They follow every open finding, as do those that the service has closed. */
  last: ReadonlySet<string>;
}

export const noMarkOrder: MarkOrder = { first: new Set(), last: new Set() };

export const sortsLast = ({ key, status }: Row, { first, last }: MarkOrder): boolean =>
  !first.has(key) && (last.has(key) || isClosed(status));
