import { Lazy } from '$lib/app/lazy/lazy.svelte.ts';

export const configProblem = new Lazy(() => import('./ConfigProblem.svelte'));
export const ownerBar = new Lazy(() => import('./OwnerBar.svelte'));
export const portalEvents = new Lazy(() => import('./PortalEvents.svelte'));
export const background = new Lazy(() => import('./Background.svelte'));
