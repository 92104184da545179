import { Lazy } from '$lib/app/lazy/lazy.svelte.ts';

export const configProblem = new Lazy(() => import('./ConfigProblem.svelte'));
export const ownerBar = new Lazy(() => import('$lib/features/owner/OwnerBar.svelte'));
export const portalEvents = new Lazy(() => import('$lib/features/embedded/PortalEvents.svelte'));
export const summaryTile = new Lazy(() => import('$lib/features/embedded/SummaryTile.svelte'));
export const background = new Lazy(() => import('./Background.svelte'));
