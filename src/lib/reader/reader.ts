import { createContext } from 'svelte';
import type { Checklist } from './checklist.svelte.ts';
import type { Listing } from './listing.svelte.ts';
import type { Visit } from './visit.svelte.ts';

/** What every page of a share works with. */
export interface Reader {
  visit: Visit;
  listing: Listing;
  checklist: Checklist;
}

export const [getReader, setReader] = createContext<Reader>();
