// What every page of an open share needs.
export { default as SummaryTile } from '$lib/features/embedded/SummaryTile.svelte';
export { default as OverviewPage } from '$lib/features/overview/OverviewPage.svelte';
export { default as OpenShare } from '$lib/features/shell/OpenShare.svelte';
