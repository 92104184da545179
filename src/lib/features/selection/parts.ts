import { Lazy } from '$lib/app/lazy/lazy.svelte.ts';

export const tickBox = new Lazy(() => import('./TickBox.svelte'));
export const selectionSlot = new Lazy(() => import('./SelectionSlot.svelte'));
