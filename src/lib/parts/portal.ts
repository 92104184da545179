// Talking to the page that embeds the viewer, or the frame that opened this tab.
export { greetPortal } from '$lib/app/frame/portal.ts';
export { greetOpener } from '$lib/app/frame/tab.ts';
export { default as PortalEvents } from '$lib/features/embedded/PortalEvents.svelte';
