import { takePasted } from '$lib/app/address/arrival.ts';
import { keepCodes } from '$lib/app/code/tab-codes.ts';
import type { Site } from '$lib/app/context/site.ts';
import { forgetWalk } from '$lib/app/list/stored-walk.ts';

/** Erases what only a tab itself can reach. Every tab does this when one of them forgets a report. */
export function forgetInTab({ visits }: Site, shareId: string): void {
  keepCodes(shareId, { offered: null, proven: null });
  takePasted(shareId);
  forgetWalk();
  if (visits.savedCopy?.snapshot.shareId === shareId) visits.savedCopy = null;
}
