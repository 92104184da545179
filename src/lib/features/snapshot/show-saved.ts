import { goto } from '$app/navigation';
import { page } from '$app/state';
import { currentRoute } from '$lib/app/address/navigation.ts';
import type { SavedCopy } from '$lib/app/visit/visit.svelte.ts';
import type { Visits } from '$lib/app/visit/visits.ts';
import { hashOf, withOptions } from '$lib/core/address/address.ts';

/** Goes to a saved copy. Where it stands in for a report that did not open, it opens at the same page, with the same options. */
export function showSaved(visits: Visits, copy: SavedCopy): Promise<void> {
  visits.savedCopy = copy;
  const { shareId } = copy.snapshot;
  const route = currentRoute();
  const hash =
    route?.shareId === shareId
      ? withOptions(hashOf({ ...route, saved: true }), {}, page.url.hash)
      : hashOf({ kind: 'share', shareId, saved: true });
  // The address may be the one that is open, whose copy was lacking.
  return goto(hash, { invalidateAll: true });
}
