import { takePasted } from '$lib/app/address/arrival.ts';
import { storeCodes } from '$lib/app/code/tab-codes.ts';
import type { Site } from '$lib/app/context/site.ts';
import { forgetWalk } from '$lib/app/list/stored-walk.ts';

/**
 * Erases what only this tab can reach: its memory and sessionStorage. Every tab runs this when one forgets a report.
 */
export function forgetInTab({ visits }: Site, shareId: string): void {
  storeCodes(shareId, { offered: null, proven: null });
  takePasted(shareId);
  forgetWalk();
  if (visits.savedCopy?.snapshot.shareId === shareId) visits.savedCopy = null;
}
