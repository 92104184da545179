import { Lazy } from '$lib/app/lazy/lazy.svelte.ts';

export const checklistCard = new Lazy(() => import('./ChecklistCard.svelte'));
