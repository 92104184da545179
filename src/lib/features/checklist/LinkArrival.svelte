<!-- Takes a progress link's marks out of the address, and offers to merge them. Until the report has opened they stay there, so a code prompt or a reload does not lose them. -->
<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import { currentQuery, setOptions } from '$lib/app/address/navigation.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { chunks } from '$lib/app/lazy/chunks.ts';
  import { withoutQuery } from '$lib/core/address/address.ts';
  import { focusOn } from '$lib/ui/browser/attention.svelte.ts';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
  import UndoOffer from './UndoOffer.svelte';

  const { checklist } = getShareContext();
  const inAddress = $derived(currentQuery().get('marks'));
  /** What each link brings that has yet to be merged or turned down. */
  let waiting = $state.raw<string[]>([]);
  /** Undo is offered on the page where the merge was made, and does not follow the reader about. */
  let offersUndo = $state(false);

  const toTitle = (): void => focusOn(document.querySelector('h1'));

  function close(): void {
    waiting = waiting.slice(1);
    offersUndo = checklist.lastChange?.origin === 'link';
    if (!offersUndo && waiting.length === 0) toTitle();
  }

  $effect(() => {
    if (inAddress === null) return;
    waiting = [...new Set(inAddress.split(','))];
    // The router may still be on its way to this page.
    const timer = setTimeout(() => setOptions({ marks: null }));
    return () => clearTimeout(timer);
  });

  afterNavigate(({ from, to }) => {
    offersUndo &&= withoutQuery(from?.url?.hash ?? '') === withoutQuery(to?.url.hash ?? '');
  });
</script>

{#if waiting[0] !== undefined}
  {const given = $derived(waiting[0])}
  <div class="banner">
    {#key given}
      <OnDemand chunk={chunks.tools} loading="section">
        {#snippet children({ MergeLink })}<MergeLink option={given} onclose={close} />{/snippet}
      </OnDemand>
    {/key}
  </div>
{:else if offersUndo && checklist.lastChange?.origin === 'link'}
  <div class="banner"><UndoOffer origin="link" onundo={toTitle} /></div>
{/if}
