// What is left over from the message or the address that led to a share. It may hold a code, so it is never stored.
import { hashOf, routeOf, withoutCode } from '$lib/core/address/address.ts';
import { tidyCode } from '$lib/core/address/code.ts';
import { announcesCode, type Glue } from '$lib/core/address/glued.ts';
import { mayHoldCode, noCodes, type Codes } from '$lib/core/address/pasted-codes.ts';
import { readPasted, type LinkReading } from '$lib/core/address/pasted.ts';

/** An address as it was opened, before what seemed glued to its id was cut off. */
export interface Uncut {
  hash: string;
  /** What was cut off could be a code, so only the reader may put it in a request. */
  mayHoldCode: boolean;
}

let unsent: { shareId: string; codes: Codes } | undefined;
const pasted = new Map<string, LinkReading>();
let cut: { to: string; from: Uncut } | undefined;

export function keepUnsent(shareId: string, codes: Codes): void {
  unsent = { shareId, codes };
}

/** The words that could be the share's code, for the prompt to offer once. */
export function takeUnsent(shareId: string): Codes {
  const codes = unsent?.shareId === shareId ? unsent.codes : noCodes;
  unsent = undefined;
  return codes;
}

/** Holds what a message said of each of several reports, until the reader opens that one. */
export function keepPasted(readings: LinkReading[]): void {
  for (const reading of readings) pasted.set(reading.target.shareId, reading);
}

export function takePasted(shareId: string): LinkReading | undefined {
  const reading = pasted.get(shareId);
  pasted.delete(shareId);
  return reading;
}

function pageOf(hash: string): string | null {
  const route = routeOf(hash);
  return route && hashOf(route);
}

/** Reads what was glued to the opened address as the rest of a message, and answers the code to send. */
export function readGlue(glue: Glue, shareId: string, inLink: string | null): string | null {
  const link = hashOf({ kind: 'share', shareId });
  const codes = readPasted(link + glue.text.replace(/^(?![?&]\w+=)/, ' '));
  const written = withoutCode(glue.address);
  const isMessage = announcesCode(glue.text);
  // What was cut off the link's own code may have been a part of it.
  const candidates = written.code !== null && !isMessage ? [written.code] : codes.candidates;
  const code = inLink ?? codes.code;
  keepUnsent(shareId, { code, best: code === null ? codes.best : null, candidates });

  const [to, hash] = [pageOf(location.hash), pageOf(new URL(written.address).hash)];
  if (to && hash && hash !== to && code === null && !isMessage)
    cut = { to, from: { hash, mayHoldCode: mayHoldCode(tidyCode(glue.text)) } };
  return code;
}

/** The other reading of the current address, for when the service finds nothing at this one. */
export const uncutAddress = (): Uncut | null =>
  cut?.to === pageOf(location.hash) ? cut.from : null;
