// Where a tab keeps extraction codes. It is free of Svelte, so that the boot script can use it.
import { isPortalWindow } from '$lib/app/storage/portal-window.ts';
import { readStored, removeStored, writeStored } from '$lib/app/storage/stored.ts';

/** One share's codes. */
export interface Codes {
  /** From a link, a message or a portal. It is tried, even after a reload, until it has a verdict. */
  offered: string | null;
  /** The one that the service accepted. */
  proven: string | null;
}

/** Stands in when storage is blocked, or may not be used. */
const held = new Map<string, string | null>();
/** The codes that a portal has handed over, and would hand over again. */
const portalCodes = new Set<string | null>();
/** A code has been held or sent since they were last forgotten. */
let isAnyUsed = false;

// Two viewers on one origin may talk to different services.
const nameFor = (slot: string, shareId = ''): string => `${slot}:${location.pathname}:${shareId}`;
const read = (name: string): string | null =>
  held.get(name) ?? (isPortalWindow() ? null : readStored('sessionStorage', name));

function write(name: string, code: string | null): void {
  held.set(name, code);
  noteUsed(code);
  if (!isPortalWindow()) writeStored('sessionStorage', name, code);
}

export function noteUsed(code: string | null): void {
  isAnyUsed ||= code !== null;
}

export const isPortals = (code: string | null): boolean => portalCodes.has(code);

/** The code to send when the share is next asked for. */
export const nextOf = ({ offered, proven }: Codes): string | null => offered ?? proven;

/** A share's codes as they stand. */
export const codesOf = (shareId: string): Codes => ({
  offered: read(nameFor('queued', shareId)),
  proven: read(nameFor('code', shareId)),
});

/** Only `ShareCode` calls this: every verdict on a code is its own. */
export function keepCodes(shareId: string, { offered, proven }: Codes): void {
  write(nameFor('queued', shareId), offered);
  write(nameFor('code', shareId), proven);
}

/** Hands a code to the share's next visit. */
export function offerCode(shareId: string, code: string, isFromPortal = false): void {
  if (isFromPortal) portalCodes.add(code);
  write(nameFor('queued', shareId), code);
}

/** Forgets the codes of every share. Answers whether any was in use. */
export function forgetCodes(): boolean {
  const wasAnyUsed = isAnyUsed;
  isAnyUsed = false;
  held.clear();
  portalCodes.clear();
  for (const slot of ['code', 'queued']) removeStored('sessionStorage', nameFor(slot));
  return wasAnyUsed;
}
