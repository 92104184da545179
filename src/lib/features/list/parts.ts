import { Lazy } from '$lib/app/lazy/lazy.svelte.ts';

export const listNotes = new Lazy(() => import('./ListNotes.svelte'));
export const longList = new Lazy(() => import('./LongList.svelte'));
export const pager = new Lazy(() => import('./Pages.svelte'));
