// What it takes, besides asking again, to get a part of the viewer that failed to load.
import { navigating } from '$app/state';
import { readStored, writeStored } from '$lib/app/storage/stored.ts';

const failedSheets: Element[] = [];

/** The bundler's loader asks for each stylesheet once, even if it never came. */
export function retryStylesheets(): void {
  for (const link of failedSheets.splice(0)) link.replaceWith(link.cloneNode());
}

/** A reload with the host out of reach would cost the reader the page. */
export async function isHostReachable(): Promise<boolean> {
  const response = await fetch(location.pathname, { cache: 'reload' }).catch(() => null);
  return response?.ok ?? false;
}

function wasReloaded(): boolean {
  const [entry] = performance.getEntriesByType('navigation');
  return entry instanceof PerformanceNavigationTiming && entry.type === 'reload';
}

/**
 * A new version removes the old one's files from the host, so an open tab fails to load its next
 * part. One reload mends that. It is not tried twice for a build, nor while a reload would lose something.
 */
export function watchFailedLoads(canReload: () => boolean): void {
  const build = import.meta.url;
  let tried = readStored('sessionStorage', 'reloaded-from') === build;
  addEventListener('vite:preloadError', async () => {
    const address = navigating.to?.url.href;
    if (tried || !canReload() || !(await isHostReachable()) || tried) return;
    tried = true;
    // With nowhere to note the attempt, only this keeps it from repeating for ever.
    if (!writeStored('sessionStorage', 'reloaded-from', build) && wasReloaded()) return;
    if (address && address !== location.href) history.pushState(null, '', address);
    location.reload();
  });

  const noteSheet = ({ target }: Event): void => {
    if (target instanceof HTMLLinkElement && target.rel === 'stylesheet') failedSheets.push(target);
  };
  document.addEventListener('error', noteSheet, true);
}
