<!-- Holds the selection's actions at the foot of the screen, while there is a selection or a change to undo. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { chunks } from '$lib/app/lazy/chunks.ts';
  import { list } from '$lib/core/i18n/en/list.ts';
  import UndoOffer from '$lib/features/checklist/UndoOffer.svelte';
  import { focusOn } from '$lib/ui/browser/accessibility.svelte.ts';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';

  const { visit, listState, checklist } = getShareContext();
  const { selection } = $derived(visit);
  const t = $derived(messages(list).selection);
  const rows = $derived(selection.among(listState.arranged?.sorted ?? []));
  /** How many of the selected findings the filter hides. */
  const hiddenCount = $derived(
    rows.length - selection.among(listState.arranged?.rows ?? []).length,
  );
  let bar = $state<HTMLElement>();
  let height = $state(0);

  const focusList = (): void => focusOn(document.querySelector<HTMLElement>('[data-list] h2'));

  function clear(): void {
    focusList();
    selection.clear();
  }

  // A row that takes the focus must not end up under the bar.
  $effect(() => {
    const { style } = document.documentElement;
    if (bar) style.scrollPaddingBottom = `${height + 8}px`;
    return () => style.removeProperty('scroll-padding-bottom');
  });
</script>

{#if rows.length > 0}
  <section
    class="card stack floats screen-only"
    aria-label={t.title}
    tabindex="-1"
    data-selection
    bind:this={bar}
    bind:offsetHeight={height}
  >
    <div class="cluster spread">
      <p aria-live="polite">
        <strong>{t.count(rows.length)}</strong>
        {#if hiddenCount > 0}{t.hidden(hiddenCount)}{/if}
      </p>
      <button class="button quiet" onclick={clear}>{t.clear}</button>
    </div>
    <!-- The bar grows upwards, so an undo offer above the buttons moves none of them from under the pointer. -->
    <UndoOffer origin="selection" onundo={() => focusOn(bar)} />
    <OnDemand chunk={chunks.tools} loading="section">
      {#snippet children({ SelectionActions })}<SelectionActions {rows} />{/snippet}
    </OnDemand>
  </section>
{:else if checklist.lastChange?.origin === 'selection'}
  <div class="floats"><UndoOffer origin="selection" onundo={focusList} /></div>
{/if}

<style>
  section {
    gap: 0.4rem;
    padding: 0.4rem 0.75rem 0.6rem;
    border-color: var(--accent);
    font-size: var(--small);
  }
  /* The bar is laid out after the rows, so that none of them moves when it appears. */
  .floats {
    position: sticky;
    z-index: 1;
    bottom: calc(var(--view-bottom) + 0.25rem);
    order: 1;
    max-height: calc(var(--view-height) * 0.75);
    overflow-y: auto;
    box-shadow: 0 0 1rem #0004;
  }
  section > :global(*) {
    flex: none;
  }
</style>
