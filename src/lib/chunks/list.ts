// The landing page of many findings: counts, plan and list.
export { default as Findings } from '$lib/features/overview/Findings.svelte';
