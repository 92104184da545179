// A finding’s page.
export { default as FindingPage } from '$lib/features/finding/FindingPage.svelte';
export { default as FindingView } from '$lib/features/finding/FindingView.svelte';
