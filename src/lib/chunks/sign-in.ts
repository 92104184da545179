// An owner’s sign-in, and the checks that it allows.
export { Session } from '$lib/app/owner/session.svelte.ts';
export { default as OwnerBar } from '$lib/features/owner/OwnerBar.svelte';
