import { Lazy } from '$lib/app/lazy/lazy.svelte.ts';

export const failureView = new Lazy(() => import('./FailureView.svelte'));
export const codePrompt = new Lazy(() => import('./CodePrompt.svelte'));
export const serviceMessage = new Lazy(() => import('./ServiceMessage.svelte'));
