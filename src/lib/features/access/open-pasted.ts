import { goto } from '$app/navigation';
import { offerCode } from '$lib/app/code/tab-codes.ts';
import { hashOf, withOptions } from '$lib/core/address/address.ts';
import type { Pasted } from '$lib/core/address/pasted.ts';
import type { Target } from '$lib/core/service/operations.ts';

let last: { shareId: string; candidates: string[] } | undefined;

/** Goes to the share that a message names, with its code if one clearly wins. */
export function openPasted(target: Target, { options, code, candidates }: Pasted): void {
  const { shareId } = target;
  if (code !== null) offerCode(shareId, code);
  last = { shareId, candidates: candidates.filter((each) => each !== code) };
  void goto(withOptions(hashOf(target), options));
}

/** The words of that message that could be the code and were not sent, for the prompt to offer once. */
export function takeCandidates(shareId: string): string[] {
  const candidates = last?.shareId === shareId ? last.candidates : [];
  last = undefined;
  return candidates;
}
