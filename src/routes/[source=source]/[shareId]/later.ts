// One file's worth of what every share gets just after its first paint.
export { default as Background } from './Background.svelte';
export { default as Keys } from './Keys.svelte';
export { default as ChecklistProgress } from './landing/ChecklistProgress.svelte';
export { default as FixPlan } from './landing/FixPlan.svelte';
export { default as ShareDetails } from './landing/ShareDetails.svelte';
export { default as Coverage } from './list/Coverage.svelte';
export { default as Pages } from './list/Pages.svelte';
export { chainOf } from '$lib/reader/chains.ts';
