<!-- Offers to undo the last bulk change to the checklist, if `origin` made it. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import type { BulkChange } from '$lib/app/checklist/checklist.svelte.ts';
  import { undo } from '$lib/app/checklist/bulk.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { checklist as checklistMessages } from '$lib/core/i18n/en/checklist.ts';
  import { announce, recoverFocus } from '$lib/ui/browser/accessibility.svelte.ts';
  import { singleClick } from '$lib/ui/browser/single-click.ts';

  /** `onundo` must move the focus elsewhere, since undoing removes this component's button. */
  const { origin, onundo }: { origin: BulkChange['origin']; onundo: () => void } = $props();
  const { checklist } = getShareContext();
  const t = $derived(messages(checklistMessages));
  /** A change made before this component was mounted does not take the focus, as when the reader returns to a page. */
  const changeAtMount = checklist.lastChange;

  function undoChange(): void {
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
      onclick={singleClick(undoChange)}
      {@attach checklist.lastChange !== changeAtMount && recoverFocus}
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
