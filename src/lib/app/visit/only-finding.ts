import type { Visit } from './visit.svelte.ts';
import { isPartial, type Row } from '$lib/core/model/share.ts';

/** The finding of a share that has only one. Such a share opens on it, as a list would only be an extra click. */
export function onlyFinding({ share, rows }: Visit): Row | undefined {
  const isOne = share && !isPartial(share) && share.rows.length === 1 && share.chains.length === 0;
  return isOne ? rows[0] : undefined;
}
