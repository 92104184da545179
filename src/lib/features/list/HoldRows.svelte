<!--
  Decides when newly loaded details reach the list. They can reorder its rows, so once the reader is using the list it
  is held still and flagged as outdated, and Coverage.svelte offers a button to update it.
-->
<script lang="ts">
  import { currentRoute } from '$lib/app/address/navigation.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { scrolledPast, viewNow } from '$lib/app/frame/view.ts';
  import { untrack } from 'svelte';

  /** If a running load brings nothing new for this long, the list stops waiting for it to end. */
  const stalledMs = 2000;

  const { visit, listState } = getShareContext();
  const route = $derived(currentRoute());
  const rows = $derived(visit.rows);
  /** The reader has clicked, focused or typed in the list. */
  let isInUse = false;
  /** The pointer has moved over a row. `:hover` alone also matches a row that appeared under a still pointer. */
  let hasPointed = false;
  /** The scroll position at the last `resetUse`. Staying there does not count as scrolling. */
  let scrollAtReset = 0;

  /** Forgets the reader's use of the list. Called when they ask for details, or when the list is empty. */
  function resetUse(): void {
    isInUse = hasPointed = false;
    scrollAtReset = scrolledPast();
  }

  function updateOrHold(): void {
    if (rows === listState.rows) return;
    const list = document.querySelector('[data-list]');
    const isScrolled =
      scrolledPast() > 0 &&
      scrolledPast() !== scrollAtReset &&
      (list?.getBoundingClientRect().top ?? 0) < viewNow().bottom;
    const isHovering = hasPointed && list?.querySelector('[data-finding]:hover');
    if (list && (isInUse || isScrolled || isHovering)) listState.isOutdated = true;
    else listState.catchUp();
  }

  // Runs each time a load ends.
  $effect(() => {
    const timer = visit.loader.jobsEnded > 0 ? setTimeout(updateOrHold) : undefined;
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (visit.loader.shareLoad.job?.asked) resetUse();
  });

  $effect(() => {
    if (rows === listState.rows) return;
    if (listState.arranged?.rows.length === 0) {
      resetUse();
      return listState.catchUp();
    }
    const timer = visit.loader.shareLoad.job?.running
      ? setTimeout(updateOrHold, stalledMs)
      : undefined;
    return () => clearTimeout(timer);
  });

  // A new search, filter or sort moves the rows anyway, so the list catches up then.
  $effect(() => {
    void listState.view;
    untrack(() => {
      if (rows !== listState.rows) listState.catchUp();
    });
  });

  // The open finding's page shows its latest severity and status, so its row is updated to match.
  $effect(() => {
    const latest = route?.kind === 'finding' ? visit.reporter.rowOf(route.vulId) : undefined;
    const shown = latest && untrack(() => listState.rows.find(({ key }) => key === latest.key));
    if (!latest || !shown) return;
    if (latest.status?.word !== shown.status?.word || latest.severity.rank !== shown.severity.rank)
      untrack(() => listState.catchUp(latest));
  });

  const isIn = ({ target }: Event, selector: string): boolean =>
    target instanceof Element && target.closest(selector) !== null;

  function noteUse(event: Event): void {
    isInUse ||= isIn(event, '[data-list]');
  }
</script>

<svelte:window
  onpointermove={(event) => (hasPointed ||= isIn(event, '[data-finding]'))}
  onpointerdown={noteUse}
  onfocusin={noteUse}
  oninput={noteUse}
/>
