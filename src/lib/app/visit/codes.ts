import { readStored, removeStored, writeStored } from '$lib/app/storage/stored.ts';

/** Stands in when storage is blocked, or may not be used. */
const held = new Map<string, string | null>();
/** The tab may pass to the portal's next user, so what a portal hands over is never stored. */
export const portalCodes = new Set<string | null>();

// Two viewers on one origin may talk to different services.
const nameFor = (slot: string, shareId = ''): string => `${slot}:${location.pathname}:${shareId}`;
const read = (name: string): string | null => held.get(name) ?? readStored('sessionStorage', name);

function write(name: string, code: string | null): void {
  held.set(name, code);
  writeStored('sessionStorage', name, portalCodes.has(code) ? null : code);
}

/** The code that the service accepted for a share in this tab. */
export const rememberedCode = (shareId: string): string | null => read(nameFor('code', shareId));

/** Null forgets it. */
export function rememberCode(shareId: string, code: string | null): void {
  write(nameFor('code', shareId), code);
}

/** A code from a link, a message or a portal. It is tried, even after a reload, until it has a verdict. */
export const queuedCode = (shareId: string): string | null => read(nameFor('queued', shareId));

/** The code to send when the share is next asked for. */
export const codeToTry = (shareId: string): string | null =>
  queuedCode(shareId) ?? rememberedCode(shareId);

/** Null forgets it. */
export function queueCode(shareId: string, code: string | null, isPortals = false): void {
  if (isPortals) portalCodes.add(code);
  write(nameFor('queued', shareId), code);
}

/** Forgets the codes of every share. */
export function forgetCodes(): void {
  held.clear();
  portalCodes.clear();
  for (const slot of ['code', 'queued']) removeStored('sessionStorage', nameFor(slot));
}
