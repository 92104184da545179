import { navigating } from '$app/state';
import { readStored, writeStored } from '../storage/stored.ts';

function wasReloaded(): boolean {
  const [entry] = performance.getEntriesByType('navigation');
  return entry instanceof PerformanceNavigationTiming && entry.type === 'reload';
}

/**
 * A new version removes the old one's files from the host, so an open tab fails to load its next
 * part. One reload mends that. It is not tried while the host is out of reach, nor twice for a build.
 */
export function reloadWhenOutdated(): void {
  const build = import.meta.url;
  let tried = readStored('sessionStorage', 'reloaded-from') === build;
  addEventListener('vite:preloadError', async () => {
    if (tried) return;
    const address = navigating.to?.url.href;
    const host = await fetch(location.pathname, { cache: 'reload' }).catch(() => null);
    if (tried || !host?.ok) return;
    tried = true;
    // With nowhere to note the attempt, only this keeps it from repeating for ever.
    if (!writeStored('sessionStorage', 'reloaded-from', build) && wasReloaded()) return;
    if (address && address !== location.href) history.pushState(null, '', address);
    location.reload();
  });
}
