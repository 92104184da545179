// `lockAll()` reaches every element: on this page, in the portal's other tabs, and on a page that Back restores.
import { readStored, writeStored } from '../lib/app/storage/stored.ts';

const channel = new BroadcastChannel('vulshare:lock');
/** The elements that are on the page. */
export const lockable = new Set<{ lock(): void }>();
/** Counts the calls of `lockAll()`, so that an element that was off the page can tell that it missed one. */
export let lockCount = 0;

const lastLock = (): string | null => readStored('localStorage', 'locked-at');
let seenLock = lastLock();

function lockHere(): void {
  seenLock = lastLock();
  lockCount++;
  for (const element of lockable) element.lock();
}

export function lockAll(): void {
  writeStored('localStorage', 'locked-at', String(Date.now()));
  channel.postMessage(null);
  lockHere();
}

/** Only the copy of this script that defines the element listens. */
export function listenForLocks(): void {
  channel.onmessage = lockHere;
  // A page in the back/forward cache gets no broadcasts, so it compares the time of the last lock when it returns.
  addEventListener('pagehide', () => (seenLock = lastLock()));
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted && lastLock() !== seenLock) lockHere();
  });
}
