import { Checklist } from '$lib/reader/checklist.svelte.ts';
import { Listing } from '$lib/reader/listing.svelte.ts';
import type { Reader } from '$lib/reader/reader.ts';
import { beginVisit } from '$lib/reader/visits.ts';
import type { LayoutLoad } from './$types';

/** Starts the request without waiting for it, so that the page can show that it is loading. */
export const load: LayoutLoad = ({ params }): Reader => {
  const visit = beginVisit(params.shareId, params.source === 'saved');
  const checklist = new Checklist(params.shareId);
  return { visit, checklist, listing: new Listing(visit, checklist) };
};
