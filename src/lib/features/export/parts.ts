import { Lazy } from '$lib/app/lazy/lazy.svelte.ts';

export const exportMenu = new Lazy(() => import('./ExportMenu.svelte'));
