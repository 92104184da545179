import { navigating } from '$app/state';

/**
 * A new version removes the old one's files from the host, so an open tab fails to load its next
 * part. One reload mends that. It is not tried while the host is out of reach, nor twice for a build.
 */
export function reloadWhenOutdated(): void {
  const build = import.meta.url;
  let tried = history.state?.reloadedFrom === build;
  addEventListener('vite:preloadError', async () => {
    if (tried) return;
    const address = navigating.to?.url.href;
    const host = await fetch(location.pathname, { cache: 'reload' }).catch(() => null);
    if (tried || !host?.ok) return;
    tried = true;
    history.replaceState({ reloadedFrom: build }, '', address);
    location.reload();
  });
}
