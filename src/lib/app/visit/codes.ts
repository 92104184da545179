import { readStored, writeStored } from '$lib/app/storage/stored.ts';

/** Stands in when storage is blocked. */
const accepted = new Map<string, string | null>();
const handed = new Map<string, string>();

// Two viewers on one origin may talk to different services.
const nameFor = (shareId: string): string => `code:${location.pathname}:${shareId}`;

/** The code that the service accepted for a share in this tab. */
export function rememberedCode(shareId: string): string | null {
  return accepted.get(shareId) ?? readStored('sessionStorage', nameFor(shareId));
}

/** Null forgets it. */
export function rememberCode(shareId: string, code: string | null): void {
  accepted.set(shareId, code);
  writeStored('sessionStorage', nameFor(shareId), code);
}

/** A code from a link, a message or a portal. It is tried once, and held only if it is accepted. */
export function queueCode(shareId: string, code: string | null): void {
  if (code) handed.set(shareId, code);
}

export function takeCode(shareId: string): string | null {
  const code = handed.get(shareId) ?? rememberedCode(shareId);
  handed.delete(shareId);
  return code;
}
