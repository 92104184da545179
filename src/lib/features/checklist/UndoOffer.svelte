<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import type { BulkChange } from '$lib/app/checklist/checklist.svelte.ts';
  import { undo } from '$lib/app/checklist/bulk.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { checklist as checklistMessages } from '$lib/core/i18n/en/checklist.ts';
  import { announce, catchFocus } from '$lib/ui/browser/attention.svelte.ts';
  import { singleClick } from '$lib/ui/browser/single-click.ts';

  /** `onundo` gives the focus a new home, since this goes. */
  const { origin, onundo }: { origin: BulkChange['origin']; onundo: () => void } = $props();
  const { checklist } = getShareContext();
  const t = $derived(messages(checklistMessages));
  /** One that was made before the reader left the page does not claim the focus on their return. */
  const earlier = checklist.lastChange;

  function takeBack(): void {
    onundo();
    undo(checklist);
    announce(t.undone);
  }
</script>

{#if checklist.lastChange?.origin === origin}
  <p class="notice cluster spread screen-only">
    {checklist.lastChange.text()}
    <button
      class="button quiet"
      onclick={singleClick(takeBack)}
      {@attach checklist.lastChange !== earlier && catchFocus}
    >
      {t.undo}
    </button>
  </p>
{/if}

<style>
  p {
    padding-block: 0.2rem;
  }
</style>
