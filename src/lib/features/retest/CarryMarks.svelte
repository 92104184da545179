<!-- Offers to move this browser's marks from the earlier scans to the findings that they belong to now. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { carriedBy } from '$lib/core/checklist/carry.ts';
  import { proposalOf } from '$lib/core/checklist/merge.ts';
  import { retest } from '$lib/core/i18n/en/retest.ts';
  import type { Marks } from '$lib/core/marks/mark.ts';
  import type { Comparison, Scan } from '$lib/core/retest/comparison.ts';
  import MergeCard from '$lib/features/checklist/MergeCard.svelte';
  import MergePreview from '$lib/features/checklist/MergePreview.svelte';
  import UndoOffer from '$lib/features/checklist/UndoOffer.svelte';
  import { recoverFocus, focusOn } from '$lib/ui/browser/accessibility.svelte.ts';

  const { comparison, marksOf }: { comparison: Comparison; marksOf: (scan: Scan) => Marks } =
    $props();
  const { visit, checklist } = getShareContext();
  const t = $derived(messages(retest));
  const { marks, matches } = $derived(carriedBy(comparison, marksOf));
  const count = $derived(
    matches.filter((match) => proposalOf(match, match.before.mark, checklist.marks)).length,
  );
  const isSameShare = $derived(
    comparison.scans.every(({ snapshot }) => snapshot.shareId === visit.shareId),
  );
  /** Undefined until the preview is first opened. False means that it was closed, so its button takes the focus. */
  let isOpen = $state<boolean>();
</script>

{#if isOpen}
  <MergeCard onclose={() => (isOpen = false)}>
    <MergePreview
      {marks}
      {matches}
      {isSameShare}
      origin="retest"
      onclose={() => (isOpen = false)}
    />
  </MergeCard>
{:else if count > 0}
  <p class="cluster screen-only">
    <span class="muted">{t.carryHint}</span>
    <button
      class="button"
      onclick={() => (isOpen = true)}
      {@attach isOpen === false && recoverFocus}
    >
      {t.carry(count)}
    </button>
  </p>
{/if}
<UndoOffer origin="retest" onundo={() => focusOn(document.querySelector('h1'))} />
