import { Lazy } from '$lib/app/lazy/lazy.svelte.ts';

export const failureView = new Lazy(() => import('./FailureView.svelte'));
