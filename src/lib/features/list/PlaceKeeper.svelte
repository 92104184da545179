<!-- Brings a reader who comes back from a finding to its row, however the list has changed meanwhile. -->
<script lang="ts">
  import { afterNavigate, beforeNavigate } from '$app/navigation';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { frame } from '$lib/app/frame/frame.svelte.ts';
  import { offsetOf, placeAt, viewNow } from '$lib/app/frame/view.ts';
  import { routeOf } from '$lib/core/address/address.ts';
  import { focusOn } from '$lib/ui/browser/attention.svelte.ts';
  import { untrack } from 'svelte';

  /** What loads above the row may still move it, for about this many frames. */
  const settling = 90;

  const { listState } = getShareContext();
  /** The row that the list was left by. Null if by another link, and undefined after a reload. */
  let left: { key: string; top: number } | null | undefined;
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
    left = !link || isFromElsewhere ? null : { key, top: offsetOf(link) };
  });

  afterNavigate(({ from, to, type }) => {
    const key = findingIn(from?.url);
    if (key === undefined || !isLanding(to?.url) || left === null) return;
    mayScrollPortal = type === 'popstate' || document.hasFocus();
    listState.returning = left?.key === key ? left : { key, top: viewNow().room / 2 };
  });

  $effect(() => {
    const { returning, arranged } = listState;
    if (!returning || !arranged) return;
    const { key, top } = returning;
    const group = arranged.groups?.find(({ rows }) => rows.some((row) => row.key === key));
    if (group) untrack(() => listState.setOpen([group], true));
    let layout = '';
    let request = 0;
    const hold = (frames: number): void => {
      const link = linkOf(key);
      const at = link?.getBoundingClientRect().top ?? 0;
      // Only a change of layout is made up for, never the reader's own scrolling.
      const now = link ? `${Math.round(at + scrollY)} ${innerHeight}` : '';
      if (link && now !== layout) {
        focusOn(link);
        if (!frame.sized || mayScrollPortal) placeAt(link, top);
      }
      layout = now;
      request = requestAnimationFrame(() => (frames > 0 ? hold(frames - 1) : stop()));
    };
    untrack(() => hold(settling));
    return () => cancelAnimationFrame(request);
  });
</script>

<svelte:window onwheel={stop} onpointerdown={stop} onkeydown={stop} oninput={stop} />
