import { goto } from '$app/navigation';
import { page } from '$app/state';
import { currentRoute } from '$lib/app/address/navigation.ts';
import type { SavedCopy } from '$lib/app/visit/visit.svelte.ts';
import type { Visits } from '$lib/app/visit/visits.ts';
import { hashOf, withOptions } from '$lib/core/address/address.ts';

/** Navigates to a saved copy. If the address already names the same share, its page and options are preserved. */
export function showSaved(visits: Visits, copy: SavedCopy): Promise<void> {
  visits.savedCopy = copy;
  const { shareId } = copy.snapshot;
  const route = currentRoute();
  const hash =
    route?.shareId === shareId
      ? withOptions(hashOf({ ...route, saved: true }), {}, page.url.hash)
      : hashOf({ kind: 'share', shareId, saved: true });
  // The address may not change, if it already asked for a copy that was missing, so the route must load again.
  return goto(hash, { invalidateAll: true });
}
