<!--
  Warns when the search, filter, sort or grouping needs details that have not loaded, and offers to load them. Also
  offers to update a list that is being held still (see HoldRows.svelte).
-->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { needsDetails } from '$lib/app/list/view.ts';
  import { list } from '$lib/core/i18n/en/list.ts';
  import { recoverFocus } from '$lib/ui/browser/accessibility.svelte.ts';
  import { tick } from 'svelte';

  /** With `isEmpty`, no row is known to match, so this note is shown as a card in place of the rows. */
  const { isEmpty }: { isEmpty: boolean } = $props();
  const { visit, listState } = getShareContext();
  const t = $derived(messages(list).loading);
  const { view, lacking, isOutdated } = $derived(listState);
  const isSearching = $derived(view.q.trim() !== '');
  const isLoading = $derived(visit.loader.shareLoad.job?.running);
  let note = $state<HTMLElement>();

  async function update(): Promise<void> {
    listState.catchUp();
    await tick();
    recoverFocus(note);
  }
</script>

<div
  class={['cluster screen-only coverage', { card: isEmpty, wide: lacking || needsDetails(view) }]}
  tabindex="-1"
  bind:this={note}
>
  {#if lacking}
    <span class={{ muted: !isEmpty }}>
      {#if isSearching && isEmpty}{t.needed}{/if}
      {isSearching ? t.coversSome(lacking) : t.viewLacks(lacking)}
      {#if isLoading}{t.mayChange}{/if}
    </span>
  {:else if isOutdated && needsDetails(view)}
    <span class="muted">{t.coversOld}</span>
  {:else if isSearching && lacking === 0}
    <span class="muted">{t.coversAll}</span>
  {/if}
  {#if isOutdated}<button class="button quiet" onclick={update}>{t.update}</button>{/if}
  {#if lacking && !isLoading}
    <button
      class={['button', { quiet: !isEmpty }]}
      onclick={() => visit.loader.shareLoad.loadAll()}
    >
      {t.loadAll.finding}
    </button>
  {/if}
</div>

<style>
  .coverage {
    gap: 0 0.5rem;
    margin-left: auto;
  }
  .wide {
    justify-content: space-between;
    width: 100%;
  }
  .card {
    row-gap: 0.75rem;
  }
</style>
