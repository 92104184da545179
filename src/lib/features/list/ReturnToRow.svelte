<!--
  When the reader comes back from a finding, focuses its row and scrolls it to where it was. The browser's own scroll
  restoration is not enough, because the list may have changed meanwhile.
-->
<script lang="ts">
  import { afterNavigate, beforeNavigate } from '$app/navigation';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { frame } from '$lib/app/frame/frame.svelte.ts';
  import { offsetOf, placeAt, viewNow } from '$lib/app/frame/view.ts';
  import { routeOf } from '$lib/core/address/address.ts';
  import { focusOn } from '$lib/ui/browser/accessibility.svelte.ts';
  import { untrack } from 'svelte';

  /** Content that loads above the row may still move it, so its position is corrected for this many frames. */
  const settlingFrames = 90;

  const { listState } = getShareContext();
  /**
   * The row that the reader opened, and its offset in the view. Null if they opened the finding by another link, such
   * as the plan's. Undefined if they have not left the list since the page loaded.
   */
  let openedRow: { key: string; top: number } | null | undefined;
  /** A frame scrolls the portal around it only after Back or Forward, or while it has the focus. */
  let mayScrollPortal = false;

  const linkOf = (key: string): HTMLElement | undefined =>
    [...document.querySelectorAll<HTMLElement>('[data-finding]')].find(
      (link) => link.dataset.finding === key && !link.closest('[hidden]'),
    );
  const findingIn = (url: URL | undefined): string | undefined => {
    const route = routeOf(url?.hash ?? '');
    return route?.kind === 'finding' ? route.vulId : undefined;
  };
  const isLanding = (url: URL | undefined): boolean => routeOf(url?.hash ?? '')?.kind === 'share';
  const stop = (): void => void (listState.returning = undefined);

  beforeNavigate(({ from, to }) => {
    stop();
    const key = findingIn(to?.url);
    if (key === undefined || !isLanding(from?.url)) return;
    const isFromElsewhere = document.activeElement?.matches('a:not([data-finding])');
    const link = linkOf(key);
    openedRow = !link || isFromElsewhere ? null : { key, top: offsetOf(link) };
  });

  afterNavigate(({ from, to, type }) => {
    const key = findingIn(from?.url);
    if (key === undefined || !isLanding(to?.url) || openedRow === null) return;
    mayScrollPortal = type === 'popstate' || document.hasFocus();
    listState.returning = openedRow?.key === key ? openedRow : { key, top: viewNow().room / 2 };
  });

  $effect(() => {
    const { returning, arranged } = listState;
    if (!returning || !arranged) return;
    const { key, top } = returning;
    const group = arranged.groups?.find(({ rows }) => rows.some((row) => row.key === key));
    if (group) untrack(() => listState.setOpen([group], true));
    let lastLayout = '';
    let frameRequest = 0;
    const keepInPlace = (frames: number): void => {
      const link = linkOf(key);
      const linkTop = link?.getBoundingClientRect().top ?? 0;
      // The row's position in the document changes with the layout, but not when the reader scrolls.
      const layoutNow = link ? `${Math.round(linkTop + scrollY)} ${innerHeight}` : '';
      if (link && layoutNow !== lastLayout) {
        focusOn(link);
        if (!frame.sized || mayScrollPortal) placeAt(link, top);
      }
      lastLayout = layoutNow;
      frameRequest = requestAnimationFrame(() => (frames > 0 ? keepInPlace(frames - 1) : stop()));
    };
    untrack(() => keepInPlace(settlingFrames));
    return () => cancelAnimationFrame(frameRequest);
  });
</script>

<svelte:window onwheel={stop} onpointerdown={stop} onkeydown={stop} oninput={stop} />
