import { Lazy } from '$lib/app/lazy/lazy.svelte.ts';

/** It is apart from `parts.ts`, since some of those parts load it. */
export const groupRow = new Lazy(() => import('./GroupRow.svelte'));
