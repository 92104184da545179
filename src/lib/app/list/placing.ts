import { isClosed } from '$lib/core/model/service-status.ts';
import type { Row } from '$lib/core/model/share.ts';

/** How the reader's marks move findings in the order by severity. Both hold keys. */
export interface Placing {
  /** These lead their severity. */
  first: ReadonlySet<string>;
  /** These follow every open finding, as do those that the service has closed. */
  last: ReadonlySet<string>;
}

export const unplaced: Placing = { first: new Set(), last: new Set() };

export const isSunk = ({ key, status }: Row, { first, last }: Placing): boolean =>
  !first.has(key) && (last.has(key) || isClosed(status));
