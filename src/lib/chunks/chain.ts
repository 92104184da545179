// A chain’s page.
export { default as ChainPage } from '$lib/features/chain/ChainPage.svelte';
export { default as ChainView } from '$lib/features/chain/ChainView.svelte';
