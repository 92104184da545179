<!-- Lets the list show the details that have come, when that moves nothing under the reader. -->
<script lang="ts">
  import { currentRoute } from '$lib/app/address/navigation.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { scrolledPast, viewNow } from '$lib/app/frame/view.ts';
  import { untrack } from 'svelte';

  /** A load that has brought nothing for this long is not waited for. */
  const stalledMs = 2000;

  const { visit, listState } = getShareContext();
  const route = $derived(currentRoute());
  const rows = $derived(visit.rows);
  /** The reader has begun to use the list, so it no longer rearranges itself. */
  let isInUse = false;
  /** The pointer has moved over a row, and does not merely happen to be where one appeared. */
  let hasPointed = false;
  let restingAt = 0;

  /** The reader has asked for rows, or has none, so what they did before is no reason to hold the list. */
  function wait(): void {
    isInUse = hasPointed = false;
    restingAt = scrolledPast();
  }

  function offer(): void {
    if (rows === listState.rows) return;
    const list = document.querySelector('[data-list]');
    const isScrolled =
      scrolledPast() > 0 &&
      scrolledPast() !== restingAt &&
      (list?.getBoundingClientRect().top ?? 0) < viewNow().bottom;
    const isAiming = hasPointed && list?.querySelector('[data-finding]:hover');
    if (list && (isInUse || isScrolled || isAiming)) listState.isOutdated = true;
    else listState.catchUp();
  }

  $effect(() => {
    const timer = visit.loader.jobsEnded > 0 ? setTimeout(offer) : undefined;
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (visit.loader.whole.job?.asked) wait();
  });

  $effect(() => {
    if (rows === listState.rows) return;
    if (listState.arranged?.rows.length === 0) {
      wait();
      return listState.catchUp();
    }
    const timer = visit.loader.whole.job?.running ? setTimeout(offer, stalledMs) : undefined;
    return () => clearTimeout(timer);
  });

  // A list that the reader rearranges may as well be up to date.
  $effect(() => {
    void listState.view;
    untrack(() => rows !== listState.rows && listState.catchUp());
  });

  // The reader has seen this finding's own severity and status, and its row must not say otherwise.
  $effect(() => {
    const latest = route?.kind === 'finding' ? visit.reporter.rowOf(route.vulId) : undefined;
    const shown = latest && untrack(() => listState.rows.find(({ key }) => key === latest.key));
    if (!latest || !shown) return;
    if (latest.status?.word !== shown.status?.word || latest.severity.rank !== shown.severity.rank)
      untrack(() => listState.catchUp(latest));
  });

  const isIn = ({ target }: Event, selector: string): boolean =>
    target instanceof Element && target.closest(selector) !== null;
  const use = (event: Event): void => void (isInUse ||= isIn(event, '[data-list]'));
</script>

<svelte:window
  onpointermove={(event) => (hasPointed ||= isIn(event, '[data-finding]'))}
  onpointerdown={use}
  onfocusin={use}
  oninput={use}
/>
