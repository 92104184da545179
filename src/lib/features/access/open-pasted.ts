import { goto } from '$app/navigation';
import { keepUnsent } from '$lib/app/address/arrival.ts';
import { offerCode } from '$lib/app/code/tab-codes.ts';
import { hashOf, withOptions } from '$lib/core/address/address.ts';
import type { Reading } from '$lib/core/address/pasted.ts';
import type { Target } from '$lib/core/service/operations.ts';

/** Goes to the share that a message names, with its code if one clearly wins. */
export function openPasted(target: Target, reading: Reading): void {
  if (reading.code !== null) offerCode(target.shareId, reading.code);
  keepUnsent(target.shareId, reading);
  void goto(withOptions(hashOf(target), reading.options));
}
