import type { Visit } from './visit.svelte.ts';
import { isPartial, type Row } from '$lib/core/model/share.ts';

/** The finding that a share is drawn as, since a list of one would only be a click in the way. */
export function onlyFinding({ share, rows }: Visit): Row | undefined {
  const isOne = share && !isPartial(share) && share.rows.length === 1 && share.chains.length === 0;
  return isOne ? rows[0] : undefined;
}
