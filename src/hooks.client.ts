import { startUp } from '$lib/app/startup/startup.ts';
import type { ClientInit } from '@sveltejs/kit';

export const init: ClientInit = async () => void (await startUp());
