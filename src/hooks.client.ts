export { start as init } from '$lib/start/start.ts';
