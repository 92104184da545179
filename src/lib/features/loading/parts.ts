import { Lazy } from '$lib/app/lazy/lazy.svelte.ts';

export const autoLoad = new Lazy(() => import('./AutoLoad.svelte'));
