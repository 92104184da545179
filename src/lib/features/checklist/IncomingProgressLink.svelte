<!--
  Takes a progress link's marks out of the address, and offers to merge them. They stay in the address until the
  report has opened, so that a code prompt or a reload does not lose them.
-->
<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import { currentQuery, setOptions } from '$lib/app/address/navigation.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { chunks } from '$lib/app/lazy/chunks.ts';
  import { withoutQuery } from '$lib/core/address/address.ts';
  import { focusOn } from '$lib/ui/browser/accessibility.svelte.ts';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
  import UndoOffer from './UndoOffer.svelte';

  const { checklist } = getShareContext();
  const marksInAddress = $derived(currentQuery().get('marks'));
  /** The encoded marks of each link that is not yet merged or dismissed. Several links can be pasted at once. */
  let waiting = $state.raw<string[]>([]);
  /** Undo is offered only on the page where the merge was made. */
  let offersUndo = $state(false);

  const focusTitle = (): void => focusOn(document.querySelector('h1'));

  function close(): void {
    waiting = waiting.slice(1);
    offersUndo = checklist.lastChange?.origin === 'link';
    if (!offersUndo && waiting.length === 0) focusTitle();
  }

  $effect(() => {
    if (marksInAddress === null) return;
    waiting = [...new Set(marksInAddress.split(','))];
    // The address is changed in a later task, since the router may still be navigating to this page.
    const timer = setTimeout(() => setOptions({ marks: null }));
    return () => clearTimeout(timer);
  });

  afterNavigate(({ from, to }) => {
    const isSamePage = withoutQuery(from?.url?.hash ?? '') === withoutQuery(to?.url.hash ?? '');
    if (!isSamePage) offersUndo = false;
  });
</script>

{#if waiting[0] !== undefined}
  {const encodedMarks = $derived(waiting[0])}
  <div class="banner">
    {#key encodedMarks}
      <OnDemand chunk={chunks.tools} loading="section">
        {#snippet children({ MergeLink })}<MergeLink
            option={encodedMarks}
            onclose={close}
          />{/snippet}
      </OnDemand>
    {/key}
  </div>
{:else if offersUndo && checklist.lastChange?.origin === 'link'}
  <div class="banner"><UndoOffer origin="link" onundo={focusTitle} /></div>
{/if}
