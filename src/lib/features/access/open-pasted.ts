import { goto } from '$app/navigation';
import { rememberCandidateCodes } from '$lib/app/address/arrival.ts';
import { offerCode } from '$lib/app/code/tab-codes.ts';
import { hashOf, withOptions } from '$lib/core/address/address.ts';
import type { PastedTarget } from '$lib/core/address/pasted.ts';
import type { Target } from '$lib/core/service/operations.ts';

/**
 * Opens the share that a pasted message links to. A word that is clearly the code is sent with the request, and any
 * other candidates are saved for the code prompt.
 */
export function openPasted(target: Target, reading: PastedTarget): void {
  if (reading.code !== null) offerCode(target.shareId, reading.code);
  rememberCandidateCodes(target.shareId, reading);
  void goto(withOptions(hashOf(target), reading.options));
}
