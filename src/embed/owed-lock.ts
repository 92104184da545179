const key = 'vulshare:lock-owed';

/**
 * A portal may remove the frame before it has heard of a lock, so the tab's next frame is locked too.
 * Notes whether one is owed, and answers whether one was.
 */
export function oweLock(isOwed: boolean): boolean {
  try {
    const wasOwed = sessionStorage.getItem(key) !== null;
    if (isOwed) sessionStorage.setItem(key, '1');
    else sessionStorage.removeItem(key);
    return wasOwed;
  } catch {
    return false;
  }
}
