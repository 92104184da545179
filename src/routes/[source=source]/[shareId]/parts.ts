import { Lazy } from '$lib/ui/lazy.svelte.ts';

/** What the first sight of a share can do without. */
export const obstacle = new Lazy(() => import('./access/Obstacle.svelte'));
export const later = new Lazy(() => import('./later.ts'));
export const findingView = new Lazy(() => import('./finding/FindingView.svelte'));
export const chainPage = new Lazy(() => import('./exploit-chains/[vulId]/ChainPage.svelte'));
export const savedBanner = new Lazy(() => import('./takeaway/SavedBanner.svelte'));
export const exportMenu = new Lazy(() => import('./takeaway/ExportMenu.svelte'));
export const longList = new Lazy(() => import('./list/LongList.svelte'));
export const markdown = new Lazy(() => import('$lib/ui/Markdown.svelte'));
