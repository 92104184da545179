// A tab's extraction codes. They go in sessionStorage, except in a frame or a frame's tab, which hold them only in
// memory. This file does not use Svelte, so that the boot script can import it.
import { isPortalWindow } from '$lib/app/storage/portal-window.ts';
import { readStored, removeStored, writeStored } from '$lib/app/storage/stored.ts';

/** One share's codes. */
export interface Codes {
  /** From a link, a message or a portal. It is tried, even after a reload, until the service accepts or refuses it. */
  offered: string | null;
  /** The code that the service accepted. */
  proven: string | null;
}

/** By storage name. It is the only copy when storage is blocked, or must not be used. */
const inMemory = new Map<string, string | null>();
/** The codes that a portal has handed over, and would hand over again. */
const portalCodes = new Set<string | null>();
/** Some code has been stored or sent since the last `forgetCodes`. */
let isAnyUsed = false;

// The name holds the path, because two viewers on one origin may talk to different services.
const nameFor = (slot: string, shareId = ''): string => `${slot}:${location.pathname}:${shareId}`;
const read = (name: string): string | null =>
  inMemory.get(name) ?? (isPortalWindow() ? null : readStored('sessionStorage', name));

function write(name: string, code: string | null): void {
  inMemory.set(name, code);
  noteCodeUsed(code);
  if (!isPortalWindow()) writeStored('sessionStorage', name, code);
}

export function noteCodeUsed(code: string | null): void {
  isAnyUsed ||= code !== null;
}

export const isPortalCode = (code: string | null): boolean => portalCodes.has(code);

export const codeToSend = ({ offered, proven }: Codes): string | null => offered ?? proven;

export const codesOf = (shareId: string): Codes => ({
  offered: read(nameFor('queued', shareId)),
  proven: read(nameFor('code', shareId)),
});

/** Only `ShareCode` may store a proven code, since it alone sees whether the service accepted it. */
export function storeCodes(shareId: string, { offered, proven }: Codes): void {
  write(nameFor('queued', shareId), offered);
  write(nameFor('code', shareId), proven);
}

/** Hands a code to the share's next visit. */
export function offerCode(shareId: string, code: string, isFromPortal = false): void {
  if (isFromPortal) portalCodes.add(code);
  write(nameFor('queued', shareId), code);
}

/** Forgets the codes of every share. Returns whether any was in use. */
export function forgetCodes(): boolean {
  const wasAnyUsed = isAnyUsed;
  isAnyUsed = false;
  inMemory.clear();
  portalCodes.clear();
  for (const slot of ['code', 'queued']) removeStored('sessionStorage', nameFor(slot));
  return wasAnyUsed;
}
