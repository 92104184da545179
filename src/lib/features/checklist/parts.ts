import { Lazy } from '$lib/app/lazy/lazy.svelte.ts';

export const checklistProgress = new Lazy(() => import('./ChecklistProgress.svelte'));
