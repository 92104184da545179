import { Lazy } from '$lib/app/lazy/lazy.svelte.ts';

export const chainView = new Lazy(() => import('$lib/features/chain/ChainView.svelte'));
export const findingView = new Lazy(() => import('$lib/features/finding/FindingView.svelte'));
export const fixPlan = new Lazy(() => import('./FixPlan.svelte'));
export const shareDetails = new Lazy(() => import('./ShareDetails.svelte'));
export const headline = new Lazy(() => import('./Headline.svelte'));
export const aside = new Lazy(() => import('./Aside.svelte'));
export const expiryNotice = new Lazy(() => import('./ExpiryNotice.svelte'));
