import { startUp } from '$lib/app/startup/startup.ts';
import type { LayoutLoad } from './$types';

export const load: LayoutLoad = async () => ({ site: await startUp() });
