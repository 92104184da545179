import { Lazy } from '$lib/app/lazy/lazy.svelte.ts';

export const cvssDetails = new Lazy(() => import('./evidence/CvssDetails.svelte'));
export const ticketWriter = new Lazy(() => import('./ticket.ts'));
