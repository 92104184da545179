// What a pasted message or an opened address held besides the link, waiting for the page that needs it. It may hold a
// code, so it stays in memory and is never stored.
import { hashOf, routeOf, withoutCode } from '$lib/core/address/address.ts';
import { tidyCode } from '$lib/core/address/code.ts';
import { announcesCode, type TrailingText } from '$lib/core/address/trailing-text.ts';
import { mayHoldCode, noCodes, type PastedCodes } from '$lib/core/address/pasted-codes.ts';
import { readPasted, type PastedLink } from '$lib/core/address/pasted.ts';

/** An address as it was opened, before trailing text such as `.` or `)` was cut off its id. */
export interface OriginalAddress {
  hash: string;
  /** The trailing text could be a code, which would then go in a request's URL. So the reader is asked first. */
  mayHoldCode: boolean;
}

let candidateCodes: { shareId: string; codes: PastedCodes } | undefined;
const pasted = new Map<string, PastedLink>();
/** The page that the address was trimmed to, and what the address was before. */
let trimmed: { to: string; from: OriginalAddress } | undefined;

export function rememberCandidateCodes(shareId: string, codes: PastedCodes): void {
  candidateCodes = { shareId, codes };
}

/** The words that could be the share's code, for the prompt to offer. They are returned only once. */
export function takeCandidateCodes(shareId: string): PastedCodes {
  const codes = candidateCodes?.shareId === shareId ? candidateCodes.codes : noCodes;
  candidateCodes = undefined;
  return codes;
}

/** Remembers the link and the code of each report in a pasted message, until the reader opens that report. */
export function rememberPasted(readings: PastedLink[]): void {
  for (const reading of readings) pasted.set(reading.target.shareId, reading);
}

export function takePasted(shareId: string): PastedLink | undefined {
  const reading = pasted.get(shareId);
  pasted.delete(shareId);
  return reading;
}

/** The hash without its options, in a form that can be compared. */
function pageOf(hash: string): string | null {
  const route = routeOf(hash);
  return route && hashOf(route);
}

/** Parses the text that trailed the opened address as the rest of a pasted message. Returns the code to send. */
export function readTrailingText(
  trailingText: TrailingText,
  shareId: string,
  linkCode: string | null,
): string | null {
  const link = hashOf({ kind: 'share', shareId });
  const startsWithOption = /^[?&]\w+=/.test(trailingText.text);
  const codes = readPasted(link + (startsWithOption ? '' : ' ') + trailingText.text);
  const written = withoutCode(trailingText.address);
  const isMessage = announcesCode(trailingText.text);
  // The trailing text may really be the end of the link's own code, so the uncut code is the one to offer.
  const candidates = written.code !== null && !isMessage ? [written.code] : codes.candidates;
  const code = linkCode ?? codes.code;
  rememberCandidateCodes(shareId, { code, best: code === null ? codes.best : null, candidates });

  const [to, hash] = [pageOf(location.hash), pageOf(new URL(written.address).hash)];
  if (to && hash && hash !== to && code === null && !isMessage)
    trimmed = { to, from: { hash, mayHoldCode: mayHoldCode(tidyCode(trailingText.text)) } };
  return code;
}

/** The current address before it was trimmed, to try if the service finds nothing at the trimmed one. */
export const originalAddress = (): OriginalAddress | null =>
  trimmed?.to === pageOf(location.hash) ? trimmed.from : null;
